#pragma once

#include "core/analysis/focus.h"
#include "core/classroom/lesson.h"

namespace chalkline {

/// A result, short enough to be read from the back of a room.
struct Headline {
    std::string label;
    std::string value;
    Ink ink = Ink::Black;
    bool isGiven = false; ///< It is part of the question, so it is never hidden.
};

/// The main results of one panel. For vectors, they are those whose constructions are drawn.
std::vector<Headline> headlinesOf(PanelId panel, const Scene& scene, const Focus& focus,
                                  const Annotations& constructions, const Notation& notation,
                                  const BallRun* run);

} // namespace chalkline
