#include "core/teaching/steps/listed.h"
#include "core/topics/hull/hull.h"
#include "core/topics/overlap/overlap_trace.h"

namespace chalkline {

namespace {

constexpr Ink differenceInk = Ink::Purple;

/// The outline of the Minkowski difference, for drawing. The edges of both hulls take turns by
/// their direction.
std::vector<Vec2> differenceOf(Outline first, Outline second) {
    std::vector<Vec2> opposite = roundedRing(second);
    for (Vec2& corner : opposite)
        corner = -corner;
    const std::vector<Vec2> a = convexHull(roundedRing(first));
    const std::vector<Vec2> b = convexHull(opposite);
    const auto edge = [](const std::vector<Vec2>& ring, std::size_t i) {
        return ring[(i + 1) % ring.size()] - ring[i];
    };
    // From the corner with the least x, a hull's first edge is past straight down, and its last may
    // be that.
    const auto heading = [](Vec2 v) { return std::atan2(0 - v.x, v.y); };
    std::vector<Vec2> ring;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        ring.push_back(a[i % a.size()] + b[j % b.size()]);
        if (j == b.size() || (i < a.size() && heading(edge(a, i)) < heading(edge(b, j))))
            ++i;
        else
            ++j;
    }
    return ring;
}

std::vector<Vec2> roundedSimplex(std::span<const RealVec2> simplex) {
    std::vector<Vec2> corners;
    for (const RealVec2& corner : simplex)
        corners.push_back(rounded(corner));
    return corners;
}

class GjkTrace final : public OverlapTrace<GjkMoment> {
public:
    explicit GjkTrace(const Subject& subject)
        : OverlapTrace(subject, {"d", "w", trLater("simplex")}),
          m_result(gjk(m_first, m_second, counter())) {
        const Box a = boundsOf(subject.objects[0]->shape);
        const Box b = boundsOf(subject.objects[1]->shape);
        m_frame.include(Box::around(a.min - b.max, a.max - b.min));
        m_frame.include(Vec2{});
        m_outcome.work = {.multiplications =
                              m_result.supports * 2 * (m_first.size() + m_second.size()),
                          .supports = m_result.supports};
        m_outcome.reason = trCounted("{0} support", "{0} supports", m_result.supports);
        decide(m_result.verdict);
    }

private:
    void runAgain(const Watcher<GjkMoment>& watch) const override { gjk(m_first, m_second, watch); }

    std::string difference() const { return sentence("{0}\u00A0−\u00A0{1}", name(0), name(1)); }

    Step opening() const override {
        return {stage::Start, sentence(tr("{2} holds every point of {0} less every point of {1}. "
                                          "They meet if it holds the origin."),
                                       name(0), name(1), difference())};
    }

    Step say(const GjkMoment& now) const override {
        std::vector values{value("d", now.direction), value("w", now.point),
                           value("simplex", roundedSimplex(now.simplex))};
        if (now.event == GjkMoment::Event::Keep) {
            const std::array words{tr("w is the origin itself."),
                                   tr("Keep w, in the edge that is nearest to the origin."),
                                   tr("With w, the simplex is a triangle round the origin.")};
            return {stage::Keep, words.at(now.simplex.size() - 1), std::move(values)};
        }
        const char* pattern =
            now.simplex.empty()
                ? tr("Start in any direction d. The furthest point of {0} that way is w = {1}.")
            : now.passesOrigin ? tr("The furthest point of {0} towards the origin is w = {1}. That "
                                    "is as far as the origin, or further.")
                               : tr("The furthest point of {0} towards the origin is w = {1}. That "
                                    "is short of the origin.");
        return {now.simplex.empty() ? stage::Start : stage::Support,
                sentence(pattern, difference(), text(now.point)), std::move(values)};
    }

    Step closing() const override {
        const Overlap verdict = m_result.verdict;
        const bool isHeld = m_result.simplex.size() == 3;
        const char* pattern =
            verdict == Overlap::Apart
                ? tr("{2} does not reach the origin, so {0} and {1} are apart.")
            : verdict == Overlap::Touching
                ? tr("The origin is on the rim of {2}, so {0} and {1} touch.")
            : isHeld
                ? tr("The simplex holds the origin, and so does {2}: {0} and {1} overlap.")
                : tr("The origin is on the simplex, with {2} on both sides: {0} and {1} overlap.");
        return verdictStep(verdict == Overlap::Apart ? stage::Apart
                           : isHeld                  ? stage::Done
                                                     : stage::OnEdge,
                           sentence(pattern, name(0), name(1), difference()),
                           {value("simplex", roundedSimplex(m_result.simplex))});
    }

    Figure openingFigure() const override {
        const std::vector<Vec2> ring = differenceOf(m_first, m_second);
        return {{sketch::area(ring, differenceInk, 0.08, Stroke{differenceInk, Weight::Thin}),
                 mark::Dot{{}, Ink::Black, mark::Dot::Look::Hollow, 5}},
                {Label{ring.front(), difference(), differenceInk, {-1, 0}}}};
    }

    Figure withSimplex(std::span<const RealVec2> simplex) const {
        Figure figure = openingFigure();
        const std::vector<Vec2> corners = roundedSimplex(simplex);
        if (corners.size() > 1)
            figure.add(sketch::area(corners, Ink::Highlight, 0.25, Stroke{Ink::Highlight}));
        for (const Vec2 corner : corners)
            figure.add(mark::Dot{corner, Ink::Highlight, mark::Dot::Look::Solid, 4});
        return figure;
    }

    Figure draw(const GjkMoment& now) const override {
        Figure figure = withSimplex(now.simplex);
        const Vec2 w = rounded(now.point);
        const Vec2 d = rounded(now.direction);
        if (now.event == GjkMoment::Event::Support) {
            const Vec2 from = now.simplex.empty() ? Vec2{}
                                                  : lerp(rounded(now.simplex.front()),
                                                         rounded(now.simplex.back()), 0.5);
            figure.add(mark::Pointer{from, d, {Ink::Black, Weight::Thin}, 30});
            figure.add(Label{from, "d", Ink::Black, d, Label::Role::Name, 32});
            figure.add(mark::Guide{w,
                                   quarterTurn(d),
                                   mark::Guide::Extent::BothWays,
                                   {differenceInk, Weight::Thin, Dash::Dashed}});
            figure.add(mark::Dot{now.parents.from, inkOf(0), mark::Dot::Look::Halo, 11});
            figure.add(mark::Dot{now.parents.to, inkOf(1), mark::Dot::Look::Halo, 11});
        }
        figure.append(sketch::named(w, "w", differenceInk, d));
        return figure;
    }

    Figure closingFigure() const override {
        Figure figure = withSimplex(m_result.simplex);
        if (m_result.verdict == Overlap::Apart) {
            const RealVec2& d = m_result.direction;
            figure.add(mark::HalfPlane{furthestOf(m_first, d).at - furthestOf(m_second, -d).at,
                                       rounded(d), Ink::Green, 0.1});
            figure.add(
                Label{{}, tr("out of reach"), Ink::Green, rounded(d), Label::Role::Value, 10});
        }
        return figure;
    }

    GjkResult m_result;
};

} // namespace

std::unique_ptr<Trace> gjkTrace(const Subject& subject) {
    return std::make_unique<GjkTrace>(subject);
}

} // namespace chalkline
