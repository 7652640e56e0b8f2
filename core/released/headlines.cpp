#include "core/released/headlines.h"

#include "core/topics/in_focus.h"

namespace chalkline {

std::vector<Headline> headlinesOf(PanelId panel, const Scene& scene, const Focus& focus,
                                  const Annotations& constructions, const Notation& notation,
                                  const BallRun* run) {
    for (const Topic& topic : allTopics())
        if (topic.panelId == panel)
            if (const auto findings =
                    relevantFindingsOf(topic, {scene, focus, notation, constructions, {}, run}))
                return findings->headlines();
    return {};
}

} // namespace chalkline
