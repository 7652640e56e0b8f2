#include "core/topics/hull/hull_trace.h"

namespace chalkline {

namespace {

/// The methods that take the points in order, and keep a stack.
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

} // namespace

std::unique_ptr<Trace> grahamTrace(const Subject& subject) {
    return std::make_unique<GrahamTrace>(subject);
}

std::unique_ptr<Trace> chainTrace(const Subject& subject) {
    return std::make_unique<ChainTrace>(subject);
}

std::unique_ptr<Trace> keptSidesTrace(const Subject& subject) {
    return std::make_unique<KeptSidesTrace>(subject);
}

} // namespace chalkline
