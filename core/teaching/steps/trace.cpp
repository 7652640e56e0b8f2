#include "core/teaching/steps/trace.h"

#include "core/numbers/sentence.h"

namespace chalkline {

std::string workText(const Work& work) {
    if (work.frames > 0)
        return counted(work.frames, "frame", "frames");
    std::string text;
    const auto add = [&](std::size_t count, std::string_view one, std::string_view many) {
        text += (text.empty() ? "" : ", ") + counted(count, one, many);
    };
    if (work.cells > 0)
        add(work.cells, "cell", "cells");
    if (work.edges > 0)
        add(work.edges, "edge tested", "edges tested");
    add(work.multiplications, "multiplication", "multiplications");
    add(work.divisions, "division", "divisions");
    add(work.trigCalls, "trig call", "trig calls");
    if (work.roots > 0)
        add(work.roots, "square root", "square roots");
    return text;
}

} // namespace chalkline
