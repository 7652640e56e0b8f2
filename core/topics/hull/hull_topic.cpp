#include "core/topics/hull/hull_topic.h"

#include "core/topics/hull/hull_trace.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

ObjectPtr cloudIn(const Focus& focus) {
    return objectsInFocus(focus, std::array{Kind::Cloud}).front();
}

/// The cloud or the polygon, whichever was chosen last.
std::vector<ObjectPtr> pointsToWrap(const Focus& focus) {
    const auto found =
        std::find_if(focus.others.begin(), focus.others.end(), [&](const ObjectPtr& object) {
            return object->kind() == Kind::Cloud ||
                   (object->kind() == Kind::Polygon && focus.askedTopic == "hull");
        });
    return {found == focus.others.end() ? focus.polygon : *found};
}

} // namespace

Topic hullTopic() {
    static const Question question = newQuestion();
    Topic topic =
        topicOf({.id = "hull",
                 .title = trLater("Convex hull"),
                 .advice = trLater("Spray a cloud of points (O), or draw a polygon (G)."),
                 .form = {.question = question,
                          .pattern = trLater("What is the hull of {0}?"),
                          .kinds = {Kind::Cloud},
                          .otherFirstKind = Kind::Polygon,
                          .choose = pointsToWrap},
                 .algorithms = {entry::limited(entry::listed<listings::giftWrap, giftWrapTrace>(
                                                   "gift-wrap", tr("Gift wrap"), question),
                                               pastQuadraticLimit),
                                entry::listed<listings::graham, grahamTrace>(
                                    "graham", tr("Graham scan"), question),
                                entry::listed<listings::monotoneChain, chainTrace>(
                                    "monotone-chain", tr("Monotone chain"), question),
                                entry::listed<listings::chainKeepingSides, keptSidesTrace>(
                                    "chain-keeping-sides", tr("Pitfall: points on sides"), question,
                                    entry::Worth::Pitfall)},
                 .drawn = "monotone-chain",
                 .readings = {{"hullCorners", 0},
                              {"wrapTurns", 0},
                              {"grahamTurns", 0},
                              {"chainTurns", 0},
                              {"pointsOnSides", 0}}});
    topic.isRelevant = [](const Focus& focus) { return cloudIn(focus) != nullptr; };
    topic.tasks = {&hullTask()};
    return topic;
}

} // namespace chalkline
