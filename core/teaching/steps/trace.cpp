#include "core/teaching/steps/trace.h"

#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

/// `least` is how many of the dear operations it takes to be mentioned.
std::string textOfWork(const Work& work, std::size_t least) {
    if (work.frames > 0)
        return trCounted("{0} frame", "{0} frames", work.frames);
    std::string text;
    const auto add = [&](const std::string& item) { text += text.empty() ? item : ", " + item; };
    if (work.cells > 0)
        add(trCounted("{0} cell", "{0} cells", work.cells));
    if (work.edges > 0)
        add(trCounted("{0} edge tested", "{0} edges tested", work.edges));
    if (work.sorted > 0)
        add(trCounted("{0} point sorted", "{0} points sorted", work.sorted));
    if (work.turns > 0)
        add(trCounted("{0} turn tested", "{0} turns tested", work.turns));
    if (work.axes > 0)
        add(trCounted("{0} axis", "{0} axes", work.axes));
    if (work.supports > 0)
        add(trCounted("{0} support", "{0} supports", work.supports));
    if (work.circles > 0)
        add(trCounted("{0} circle tested", "{0} circles tested", work.circles));
    if (work.centres > 0)
        add(trCounted("{0} centre tested", "{0} centres tested", work.centres));
    if (work.multiplications >= least)
        add(trCounted("{0} multiplication", "{0} multiplications", work.multiplications));
    if (work.divisions >= least)
        add(trCounted("{0} division", "{0} divisions", work.divisions));
    if (work.trigCalls >= least)
        add(trCounted("{0} trig call", "{0} trig calls", work.trigCalls));
    if (work.roots > 0)
        add(trCounted("{0} square root", "{0} square roots", work.roots));
    return text;
}

} // namespace

std::string workText(const Work& work) {
    return textOfWork(work, work.countsArithmetic ? 0 : 1);
}

std::string briefWorkText(const Work& work) {
    return textOfWork(work, 1);
}

} // namespace chalkline
