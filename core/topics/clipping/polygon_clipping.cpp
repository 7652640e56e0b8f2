#include "core/analysis/exact_subjects.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/clipping/clippers.h"
#include "core/topics/clipping/clipping_topics.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

class CutTrace final : public WatchedTrace<CutMoment> {
public:
    explicit CutTrace(const Subject& subject)
        : WatchedTrace(subject, {"a", "b", trLater("ring")}), m_ring(sitesOf(*subject.objects[0])),
          m_window(turningLeft(withoutRepeats(sitesOf(*subject.objects[1])))) {
        const ClippedRing clipped = sutherlandHodgman(m_ring, m_window, counter());
        m_left = roundedRing(clipped.ring);
        conclude(json::list(m_left, json::pair),
                 m_left.empty() ? tr("Nothing is left")
                                : trCounted("{0} corner", "{0} corners", m_left.size()),
                 m_left.empty() ? Ink::Vermilion : Ink::Blue);
        m_outcome.work = {.multiplications = 2 * (clipped.turns + clipped.crossings),
                          .divisions = clipped.crossings,
                          .turns = clipped.turns};
        m_outcome.reason = trCounted("{0} crossing", "{0} crossings", clipped.crossings);
        m_outcome.readings = {{"clippedCorners", m_left.size()}};
    }

private:
    void runAgain(const Watcher<CutMoment>& watch) const override {
        sutherlandHodgman(m_ring, m_window, watch);
    }

    Step opening() const override {
        return {
            stage::Start,
            sentence(
                tr("Cut {0} along the line of each edge of {1} in turn, and keep the inner side."),
                name(0), name(1)),
            {value("ring", roundedRing(m_ring))}};
    }

    Step say(const CutMoment& now) const override {
        const std::size_t added = now.after.size() + now.dropped - now.before.size();
        return {stage::Clip,
                now.dropped == 0
                    ? tr("No corner is beyond the line through a and b, so nothing changes.")
                    : trCounted("Drop the {0} corner beyond the line through a and b, and add {1} "
                                "where edges cross it.",
                                "Drop the {0} corners beyond the line through a and b, and add {1} "
                                "where edges cross it.",
                                now.dropped, std::to_string(added)),
                {value("a", now.edge.from), value("b", now.edge.to),
                 value("ring", roundedRing(now.after))}};
    }

    Step closing() const override {
        return {stage::Done,
                m_left.empty() ? sentence(tr("No area of {0} is inside {1}."), name(0), name(1))
                               : trCounted("What is left of {1} inside {2} has {0} corner.",
                                           "What is left of {1} inside {2} has {0} corners.",
                                           m_left.size(), name(0), name(1)),
                {value("ring", m_left)}};
    }

    static Figure ringFigure(const std::vector<Vec2>& ring) {
        constexpr std::size_t mostMarked = 60;
        Figure figure;
        if (!ring.empty())
            figure.add(sketch::area(ring, Ink::Blue, 0.3, Stroke{Ink::Blue}));
        for (std::size_t i = 0; i < ring.size() && ring.size() <= mostMarked; ++i)
            figure.add(mark::Dot{ring[i], Ink::Blue, mark::Dot::Look::Solid, 3.5});
        return figure;
    }

    Figure draw(const CutMoment& now) const override {
        const auto [a, b] = now.edge;
        Figure figure{
            {mark::HalfPlane{a, quarterTurn(a - b), Ink::Vermilion, 0.08},
             sketch::area(roundedRing(now.before), Ink::Vermilion, 0,
                          Stroke{Ink::Vermilion, Weight::Normal, Dash::Dashed}),
             mark::Guide{a, b - a, mark::Guide::Extent::BothWays, {Ink::Highlight, Weight::Thin}}}};
        figure.append(ringFigure(roundedRing(now.after)));
        figure.append(sketch::named(a, "a", Ink::Highlight, a - b));
        figure.append(sketch::named(b, "b", Ink::Highlight, b - a));
        return figure;
    }

    Figure openingFigure() const override { return ringFigure(roundedRing(m_ring)); }
    Figure closingFigure() const override { return ringFigure(m_left); }

    std::vector<Site> m_ring;
    std::vector<Site> m_window;
    std::vector<Vec2> m_left;
};

bool isConvexObject(const ObjectPtr& polygon) {
    return convexityOfObject(*polygon) == Convexity::Convex;
}

std::unique_ptr<Trace> cutTrace(const Subject& subject) {
    if (!isConvexObject(subject.objects[1]))
        return declined(
            stage::Start,
            sentence(
                tr("The window {0} is not convex, so its edges' lines would cut away too much."),
                briefName(*subject.objects[1])),
            tr("not convex"));
    if (subject.objects[0]->as<Polygon>()->rings.size() > 1)
        return declined(
            stage::Start,
            sentence(tr("{0} has holes or several parts, and this method takes one ring."),
                     briefName(*subject.objects[0])),
            tr("several rings"));
    return std::make_unique<CutTrace>(subject);
}

/// Its work grows with the two counts multiplied, so a coastline may be cut by a small window.
std::optional<std::string> refusalToCut(const Subject& subject) {
    constexpr std::size_t smallWindow = 16;
    return pointCountOf(subject.objects[1]->shape) <= smallWindow ? std::nullopt
                                                                  : pastQuadraticLimit(subject);
}

/// Where only one of the two can be the window, it is.
std::vector<ObjectPtr> polygonAndWindow(const Focus& focus) {
    std::vector<ObjectPtr> pair = objectsInFocus(focus, std::array{Kind::Polygon, Kind::Polygon});
    if (pair[1] && !isConvexObject(pair[1]) && isConvexObject(pair[0]))
        std::swap(pair[0], pair[1]);
    return pair;
}

} // namespace

Topic polygonClippingTopic() {
    static const Question question = newQuestion();
    return topicOf({.id = "polygon-clipping",
                    .title = trLater("Clip a polygon"),
                    .advice = trLater("Draw a polygon (G), and then a convex one as the window."),
                    .form = {.question = question,
                             .pattern = trLater("Which part of {0} is inside {1}?"),
                             .kinds = {Kind::Polygon, Kind::Polygon},
                             .choose = polygonAndWindow},
                    .algorithms = {entry::limited(
                        entry::listed<listings::sutherlandHodgman, cutTrace>(
                            "sutherland-hodgman", tr("Sutherland–Hodgman"), question),
                        refusalToCut)},
                    .drawn = "sutherland-hodgman",
                    .readings = {{"clippedCorners", 0}}});
}

} // namespace chalkline
