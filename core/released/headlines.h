#pragma once

#include "core/classroom/lesson.h"
#include "core/topics/findings.h"

namespace chalkline {

/// The main results of one panel. New code asks a topic's `Findings`.
std::vector<Headline> headlinesOf(PanelId panel, const Scene& scene, const Focus& focus,
                                  const Annotations& constructions, const Notation& notation,
                                  const BallRun* run);

} // namespace chalkline
