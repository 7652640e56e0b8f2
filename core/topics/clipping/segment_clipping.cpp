#include "core/topics/clipping/box_clip_trace.h"
#include "core/topics/clipping/clipping_topics.h"
#include "core/topics/rivals.h"

namespace chalkline {

ClipBox clipBoxOf(const Object& polygon, const Box& all) {
    const std::vector<Vec2> corners = pointsOf(polygon.shape);
    const ExactPlaces places = placesOf(polygon);
    const auto [left, right] = std::minmax_element(corners.begin(), corners.end(),
                                                   [](Vec2 a, Vec2 b) { return a.x < b.x; });
    const auto [bottom, top] = std::minmax_element(corners.begin(), corners.end(),
                                                   [](Vec2 a, Vec2 b) { return a.y < b.y; });
    return {{places.of(*left).x, places.of(*bottom).y},
            {places.of(*right).x, places.of(*top).y},
            length(all.min) + length(all.max)};
}

Topic segmentClippingTopic() {
    using entry::listed;
    static const Question question = newQuestion();
    return topicOf({.id = "segment-clipping",
                    .title = trLater("Clip a segment"),
                    .advice = trLater("Draw a segment (J) across a polygon (G)."),
                    .form = {question,
                             trLater("Which part of {0} is in the box round {1}?"),
                             {Kind::Segment, Kind::Polygon}},
                    .algorithms = {listed<listings::cohenSutherland, outcodeTrace>(
                                       "cohen-sutherland", tr("Cohen–Sutherland"), question),
                                   listed<listings::liangBarsky, intervalTrace>(
                                       "liang-barsky", tr("Liang–Barsky"), question),
                                   listed<listings::clampEnds, clampTrace>(
                                       "clamp-ends", tr("Pitfall: clamping"), question,
                                       entry::Worth::Pitfall)},
                    .drawn = "liang-barsky",
                    .readings = {{"segmentIsKept", 0}, {"outcodeMoves", 0}, {"clampIsRight", 0}}});
}

} // namespace chalkline
