#include "core/topics/overlap/overlap_topic.h"

#include "core/teaching/steps/listed.h"
#include "core/topics/overlap/overlap_trace.h"
#include "core/topics/rivals.h"

namespace chalkline {

Topic overlapTopic() {
    using entry::limited;
    using entry::listed;
    static const Question question = newQuestion();
    Topic topic = topicOf(
        {.id = "overlap",
         .title = trLater("Overlap"),
         .advice = trLater("Draw two convex polygons (G)."),
         .form = {question, trLater("Do {0} and {1} overlap?"), {Kind::Polygon, Kind::Polygon}},
         .algorithms = {listed<listings::boundingBoxes, boxesTrace>("bounding-boxes",
                                                                    tr("Bounding boxes"), question),
                        limited(
                            listed<listings::sat, satTrace>("sat", tr("Separating axes"), question),
                            pastQuadraticLimit),
                        listed<listings::gjk, gjkTrace>("gjk", tr("GJK"), question),
                        limited(listed<listings::satOneSided, oneSidedSatTrace>(
                                    "sat-one-sided", tr("Pitfall: one side"), question,
                                    entry::Worth::Pitfall),
                                pastQuadraticLimit)},
         .drawn = "sat",
         .readings = {{"apart", 0},
                      {"touching", 0},
                      {"boxesApart", 0},
                      {"oneSidedApart", 0},
                      {"pushLength", 0}}});
    topic.tasks = {&overlapTask()};
    return topic;
}

} // namespace chalkline
