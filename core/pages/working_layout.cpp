#include "core/pages/working_layout.h"

#include <cmath>

namespace chalkline {

Typeset typesetWorking(const std::vector<Row>& rows, double width, const MathStyle& style) {
    const double em = style.font.size;
    MathStyle heading = style;
    heading.font = {std::round(em * 0.84), true};
    Typeset all;
    for (const Row& row : rows) {
        const double top = all.elements.empty() ? 0 : all.below + 0.6 * em;
        all.place(typesetLines({{Math(row.label).in(Ink::Muted)}}, width, heading),
                  {0, std::round(top)});
        all.place(typesetLines(row.working, width, style), {0, std::round(all.below + 0.25 * em)});
    }
    return all;
}

} // namespace chalkline
