#pragma once

#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/hull/hull.h"

namespace chalkline {

/// What the methods share: the points, the hull so far, and how a turn is shown.
class HullTrace : public WatchedTrace<HullMoment> {
protected:
    static constexpr Ink hullInk = Ink::Blue;
    /// Past this many, marks on single points would only be a blur.
    static constexpr std::size_t mostPointsMarked = 60;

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

/// Their steps name stages of the listings.
std::unique_ptr<Trace> giftWrapTrace(const Subject& subject);
std::unique_ptr<Trace> grahamTrace(const Subject& subject);
std::unique_ptr<Trace> chainTrace(const Subject& subject);
std::unique_ptr<Trace> keptSidesTrace(const Subject& subject);

} // namespace chalkline
