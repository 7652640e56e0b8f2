#include "core/topics/hull/hull_topic.h"

#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/hull/hull.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

constexpr Ink hullInk = Ink::Blue;
/// Past this many, marks on single points would only be a blur.
constexpr std::size_t mostPointsMarked = 60;

class HullTrace : public WatchedTrace<HullMoment> {
protected:
    using Event = HullMoment::Event;
    using Method = Hull (*)(std::span<const Vec2>, const ExactPlaces&, const HullWatcher&);

    HullTrace(const Subject& subject, Method method, const char* turnsReading)
        : WatchedTrace(subject, {"a", "b", "p", "s", trLater("hull")}), m_method(method),
          m_points(pointsOf(subject.objects[0]->shape)), m_places(placesOf(*subject.objects[0])) {
        Hull hull = method(m_points, m_places, counter());
        m_corners = std::move(hull.corners);
        conclude(json::list(m_corners, json::pair),
                 trCounted("{0} corner", "{0} corners", m_corners.size()), hullInk);
        m_outcome.work = {
            .multiplications = 2 * hull.turns, .turns = hull.turns, .sorted = hull.sorted};
        m_outcome.reason = trCounted("{0} turn tested", "{0} turns tested", hull.turns);
        m_outcome.readings = {{"hullCorners", m_corners.size()}, {turnsReading, hull.turns}};
    }

    void runAgain(const HullWatcher& watch) const final { m_method(m_points, m_places, watch); }

    Step closing() const override {
        const std::array flat{tr("The points of {0} are all the same, so that point is the hull."),
                              tr("The points of {0} are in line, so the hull is just its ends.")};
        return {stage::Done,
                m_corners.size() <= flat.size()
                    ? sentence(flat.at(m_corners.size() - 1), name(0))
                    : trCounted("The hull of {1} has {0} corner.",
                                "The hull of {1} has {0} corners.", m_corners.size(), name(0)),
                {value("hull", m_corners)}};
    }

    Figure closingFigure() const override {
        Figure figure{{sketch::area(m_corners, hullInk, 0.1, Stroke{hullInk})}};
        if (m_corners.size() <= mostPointsMarked)
            for (const Vec2 corner : m_corners)
                figure.add(mark::Dot{corner, hullInk, mark::Dot::Look::Halo, 9});
        return figure;
    }

    /// The end of the hull so far, and no more of it than `most` points.
    static std::vector<Vec2> chainOf(const HullMoment& now, std::size_t most) {
        const auto own = now.stack.last(std::min(most, now.stack.size()));
        const auto earlier = now.done.last(std::min(most - own.size(), now.done.size()));
        std::vector<Vec2> chain(earlier.begin(), earlier.end());
        chain.insert(chain.end(), own.begin(), own.end());
        return chain;
    }

    std::vector<Value> valuesOf(const HullMoment& now) const {
        std::vector values{value("p", now.p), value("hull", chainOf(now, mostPointsMarked))};
        if (now.turn) {
            const RealVec2 a = m_places.of(now.a);
            const Real s =
                *now.turn == 0 ? 0 : cross(m_places.of(now.b) - a, m_places.of(now.p) - a);
            values.insert(values.end(), {value("a", now.a), value("b", now.b), value("s", s)});
        }
        return values;
    }

    /// Each label stands outside the triangle.
    static Figure turnFigure(const HullMoment& now, Ink inkOfB) {
        const Vec2 middle = (now.a + now.b + now.p) / 3;
        Figure figure = sketch::named(now.a, "a", hullInk, now.a - middle);
        figure.append(sketch::named(now.b, "b", inkOfB, now.b - middle));
        figure.append(sketch::named(now.p, "p", Ink::Highlight, now.p - middle));
        return figure;
    }

    const std::vector<Vec2>& corners() const { return m_corners; }
    const std::vector<Vec2>& points() const { return m_points; }
    const ExactPlaces& places() const { return m_places; }

private:
    Method m_method;
    std::vector<Vec2> m_points;
    ExactPlaces m_places;
    std::vector<Vec2> m_corners;
};

class GiftWrapTrace : public HullTrace {
public:
    explicit GiftWrapTrace(const Subject& subject) : HullTrace(subject, giftWrap, "wrapTurns") {}

private:
    Step opening() const override {
        return {stage::Start,
                sentence(
                    tr("The point with the least x, {0}, must be a corner, so tie a string there."),
                    text(corners().front())),
                {value("hull", std::span(corners()).first(1))}};
    }

    Figure openingFigure() const override {
        return sketch::named(corners().front(), "a", hullInk, {-1, 0});
    }

    Step closing() const override {
        Step step = HullTrace::closing();
        if (corners().size() > 2)
            step.text = sentence(tr("The string is back at the start. {0}"), step.text);
        return step;
    }

    Step say(const HullMoment& now) const override {
        if (now.event == Event::Corner)
            return {stage::Corner,
                    sentence(tr("No point is outside a → b, so b = {0} is the next corner."),
                             text(now.b)),
                    {value("a", now.a), value("b", now.b), value("hull", now.stack)}};
        const bool swings = now.event == Event::Swing;
        const char* pattern =
            !now.turn        ? tr("Stretch the string from a to any other point, here p = {0}.")
            : *now.turn == 0 ? (swings ? tr("p = {0} is in line and further on, so it becomes b.")
                                       : tr("p = {0} is in line but nearer, so b stays."))
            : isLeft(*now.turn)
                ? (swings ? tr("p = {0} is left of a → b, outside the string, so swing out to it.")
                          : tr("p = {0} is left of a → b, inside the string, so b stays."))
                : (swings ? tr("p = {0} is right of a → b, outside the string, so swing out to it.")
                          : tr("p = {0} is right of a → b, inside the string, so b stays."));
        return {swings ? stage::Swing : stage::Measure, sentence(pattern, text(now.p)),
                valuesOf(now)};
    }

    Figure draw(const HullMoment& now) const override {
        Figure figure{{mark::Line{{now.stack.begin(), now.stack.end()}, {hullInk}}}};
        if (!now.turn) {
            const bool isCorner = now.event == Event::Corner;
            figure.add(
                mark::Arrow{now.a, now.p, {isCorner ? hullInk : Ink::Highlight, Weight::Bold}});
            figure.append(sketch::named(now.a, "a", hullInk, now.a - now.p));
            figure.append(
                sketch::named(now.p, isCorner ? "b" : "p", Ink::Highlight, now.p - now.a));
            return figure;
        }
        const bool swings = now.event == Event::Swing;
        figure.add(mark::HalfPlane{now.a, quarterTurn(now.a - now.b), Ink::Vermilion, 0.07});
        figure.add(mark::Arrow{now.a, now.b, {hullInk, Weight::Thin}});
        figure.add(mark::Line{{now.a, now.p},
                              swings ? Stroke{Ink::Highlight, Weight::Bold}
                                     : Stroke{Ink::Muted, Weight::Thin, Dash::Dashed}});
        figure.append(turnFigure(now, hullInk));
        return figure;
    }
};

/// The two methods that take the points in order, and keep a stack.
class ScanTrace : public HullTrace {
protected:
    using HullTrace::HullTrace;

    virtual std::vector<Vec2> order() const = 0;
    /// Shows how far the order has got.
    virtual Mark sweep(const HullMoment& now) const = 0;

    Figure openingFigure() const override {
        const std::vector<Vec2> all = order();
        Figure figure{{mark::Line{all, {Ink::Muted, Weight::Hairline, Dash::Dotted}}}};
        for (std::size_t i = 0; i < all.size() && all.size() <= mostPointsMarked; ++i)
            figure.add(
                Label{all[i], std::to_string(i + 1), Ink::Muted, {1, 1}, Label::Role::Value, 9});
        return figure;
    }

private:
    Step say(const HullMoment& now) const final {
        if (now.event == Event::TurnBack)
            return {
                stage::TurnBack,
                tr("That is one half of the hull. Now take the points backwards, for the other."),
                {value("hull", now.stack)}};
        if (!now.turn)
            return {
                stage::Push,
                sentence(now.done.empty()
                             ? tr("With fewer than two on the stack there is no turn to test, so "
                                  "push p = {0}.")
                             : tr("This half has fewer than two points yet, and so no turn to "
                                  "test. Push p = {0}."),
                         text(now.p)),
                valuesOf(now)};
        if (now.event == Event::Push && *now.turn == 0)
            return {stage::Push,
                    sentence(tr("a, b and p are in line, but a turn of 0 passes this test. So b = "
                                "{0} stays, though it is no corner."),
                             text(now.b)),
                    valuesOf(now)};
        if (now.event == Event::Push)
            return {stage::Push,
                    sentence(isLeft(1)
                                 ? tr("a → b → p turns left, as a hull does, so push p = {0}.")
                                 : tr("a → b → p turns right, as a hull does, so push p = {0}."),
                             text(now.p)),
                    valuesOf(now)};
        const char* pattern =
            *now.turn == 0 ? tr("a, b and p are in line, so b = {0} is no corner: throw it out.")
            : isLeft(-1) ? tr("a → b → p turns left, so b = {0} makes a dent here: throw it out.")
                         : tr("a → b → p turns right, so b = {0} makes a dent here: throw it out.");
        return {stage::Pop, sentence(pattern, text(now.b)), valuesOf(now)};
    }

    Figure draw(const HullMoment& now) const final {
        std::vector<Vec2> chain = chainOf(now, now.done.size() + now.stack.size());
        if (now.stack.empty()) // The second half starts where the first one ends.
            chain.push_back(now.p);
        Figure figure{{sweep(now), mark::Line{chain, {hullInk}}}};
        if (now.order.size() <= mostPointsMarked)
            for (const Vec2 passed : now.order.first(now.taken))
                if (std::count(chain.begin(), chain.end(), passed) == 0)
                    figure.add(mark::Dot{passed, Ink::Vermilion, mark::Dot::Look::Hollow, 7});
        if (now.event == Event::TurnBack)
            return figure;
        const Ink ink = now.event == Event::Pop ? Ink::Vermilion : Ink::Highlight;
        if (now.event == Event::Pop) {
            figure.add(mark::Line{{now.a, now.p}, {hullInk, Weight::Thin, Dash::Dashed}});
            figure.add(mark::Line{{now.a, now.b}, {ink, Weight::Bold}});
        }
        const bool isNoCorner = now.turn && *now.turn <= 0;
        if (isNoCorner)
            figure.add(mark::Dot{now.b, Ink::Vermilion, mark::Dot::Look::Halo, 13});
        if (!now.stack.empty())
            figure.add(mark::Arrow{now.stack.back(), now.p, {ink, Weight::Bold}});
        figure.append(now.turn ? turnFigure(now, isNoCorner ? Ink::Vermilion : hullInk)
                               : sketch::named(now.p, "p", Ink::Highlight));
        return figure;
    }
};

class GrahamTrace : public ScanTrace {
public:
    explicit GrahamTrace(const Subject& subject) : ScanTrace(subject, grahamScan, "grahamTurns") {}

private:
    Step opening() const override {
        return {stage::Start,
                sentence(tr("Sort the points by their direction from {0}, which has the least x."),
                         text(corners().front()))};
    }
    std::vector<Vec2> order() const override { return inOrderOfAngle(points(), places()); }
    Mark sweep(const HullMoment& now) const override {
        const Vec2 pivot = now.order.front();
        return mark::Guide{pivot,
                           unitOr(now.p - pivot, {0, -1}),
                           mark::Guide::Extent::Forwards,
                           {Ink::Muted, Weight::Thin, Dash::Dashed}};
    }
};

class ChainTrace : public ScanTrace {
public:
    explicit ChainTrace(const Subject& subject) : ScanTrace(subject, monotoneChain, "chainTurns") {}

protected:
    using ScanTrace::ScanTrace;

private:
    Step opening() const override {
        return {stage::Start, tr("Sort the points by x. One sweep across them builds half of the "
                                 "hull, and a sweep back builds the other half.")};
    }
    std::vector<Vec2> order() const override { return inOrderOfX(points()); }
    Mark sweep(const HullMoment& now) const override {
        return mark::Guide{
            now.p, {0, 1}, mark::Guide::Extent::BothWays, {Ink::Muted, Weight::Thin, Dash::Dashed}};
    }
};

class KeptSidesTrace final : public ChainTrace {
public:
    explicit KeptSidesTrace(const Subject& subject)
        : ChainTrace(subject, chainKeepingSides, "chainTurns") {
        const std::vector<Vec2> right = inOrderOfX(monotoneChain(points(), places()).corners);
        m_onSides = inOrderOfX(corners());
        std::erase_if(m_onSides, [&](Vec2 p) {
            return std::binary_search(right.begin(), right.end(), p, comesFirst);
        });
        m_isFlat = right.size() == 2;
        m_outcome.readings = {{"pointsOnSides", m_onSides.size()}};
        if (m_onSides.empty())
            return;
        m_outcome.ink = Ink::Vermilion;
        m_outcome.reason =
            trCounted("{0} too many", "{0} too many", corners().size() - right.size());
    }

private:
    Step opening() const override {
        return {stage::Start, tr("Sweep as the monotone chain does, but throw a point out only if "
                                 "the path turns the wrong way.")};
    }

    Step closing() const override {
        return {
            stage::Done,
            m_onSides.empty()
                ? sentence(tr("No point of {0} is in the middle of a side, so here the mistake "
                              "does not show."),
                           name(0))
            : m_isFlat
                ? tr("The points are in line, and each sweep has kept all those between the ends.")
                : trCounted("{0} point in the middle of a side has been kept as a corner.",
                            "{0} points in the middle of a side have been kept as corners.",
                            m_onSides.size()),
            {value("hull", corners())}};
    }

    Figure closingFigure() const override {
        Figure figure = ChainTrace::closingFigure();
        for (std::size_t i = 0; i < std::min(m_onSides.size(), mostPointsMarked); ++i)
            figure.add(mark::Dot{m_onSides[i], Ink::Vermilion, mark::Dot::Look::Halo, 13});
        if (!m_onSides.empty())
            figure.add(Label{m_onSides.front(), tr("no corner"), Ink::Vermilion,
                             m_onSides.front() - m_frame.centre(), Label::Role::Value, 14});
        return figure;
    }

    std::vector<Vec2> m_onSides;
    bool m_isFlat = false;
};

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
    using entry::explainedBy;
    static const Question question = newQuestion();
    Topic topic = topicOf(
        {.id = "hull",
         .title = trLater("Convex hull"),
         .advice = trLater("Spray a cloud of points (O), or draw a polygon (G)."),
         .form = {.question = question,
                  .pattern = trLater("What is the hull of {0}?"),
                  .kinds = {Kind::Cloud},
                  .otherFirstKind = Kind::Polygon,
                  .choose = pointsToWrap},
         .algorithms = {entry::limited(
                            entry::listed<listings::giftWrap, explainedBy<GiftWrapTrace>>(
                                "gift-wrap", tr("Gift wrap"), question),
                            pastQuadraticLimit),
                        entry::listed<listings::graham, explainedBy<GrahamTrace>>(
                            "graham", tr("Graham scan"), question),
                        entry::listed<listings::monotoneChain, explainedBy<ChainTrace>>(
                            "monotone-chain", tr("Monotone chain"), question),
                        entry::listed<listings::chainKeepingSides, explainedBy<KeptSidesTrace>>(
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
