#include "core/analysis/exact_subjects.h"
#include "core/numbers/sentence.h"
#include "core/teaching/steps/containment_trace.h"
#include "core/teaching/whole_figure.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

class RayExactTrace : public Trace {
public:
    enum Line { Start = 1, Loop, Solve, Skip, Keep, Decide };

    explicit RayExactTrace(const Subject& subject)
        : m_ray(*subject.objects[0]->as<Ray>()), m_polygon(outlineOf(subject.objects[1])),
          m_rayName(briefName(*subject.objects[0])), m_polygonName(briefName(*subject.objects[1])),
          m_notation(subject.notation) {
        m_steps = {[this, cast = exactRayOf(*subject.objects[0], *subject.objects[1])](
                       const auto& observe) {
                       m_hit = exactRayHit(cast, reachOf(m_ray), *m_polygon, observe);
                   },
                   [this](std::size_t, const RayExactStep& tested) { survey(tested); }};
        m_outcome.answer = m_hit ? Answer(*m_hit) : Answer();
        m_outcome.verdict =
            m_hit ? sentence(tr("Hits {0}"), showDecimal(m_hit->at, m_notation).alone())
                  : tr("No hit");
        m_frame = boundsOf(*m_polygon);
        m_frame.include(boundsOf(Shape(m_ray)));
    }

    std::size_t size() const override { return m_steps.size() + 1; }
    const Outcome& outcome() const override { return m_outcome; }
    Box frame(std::size_t /*index*/) const override { return m_frame; }

    Step step(std::size_t index) const override {
        if (index == m_steps.size())
            return closing();
        const RayExactStep tested = m_steps[index];
        return tested.edge ? edgeStep(index, tested) : opening(tested.start);
    }

    Figure figure(std::size_t index, double progress) const override {
        if (index == m_steps.size())
            return m_hit ? trueHitFigure(*m_hit, tr("true hit")) : Figure();
        const RayExactStep tested = m_steps[index];
        if (!tested.edge)
            return {{mark::Dot{m_ray.from, Ink::Highlight, mark::Dot::Look::Halo, 16}}};
        Figure figure = currentEdge(*tested.edge, progress);
        const auto addPoint = [&](std::optional<double> t, std::string_view pattern,
                                  mark::Dot::Look look) {
            if (!t || !std::isfinite(*t))
                return;
            const Vec2 at = lerp(m_ray.from, m_ray.to, *t);
            figure.add(mark::Dot{at, Ink::Vermilion, look, 5.5});
            figure.add(Label{at, sentence(pattern, showComputed(*t, m_notation).related()),
                             Ink::Vermilion, quarterTurn(m_ray.to - m_ray.from), Label::Role::Value,
                             12});
        };
        addPoint(tested.best, tr("best {0}"), mark::Dot::Look::Solid);
        if (tested.t != tested.best)
            addPoint(tested.t, "t {0}", mark::Dot::Look::Hollow);
        return figure;
    }

private:
    void survey(const RayExactStep& tested) {
        Work& work = m_outcome.work;
        if (!tested.edge)
            return;
        // Two cross products tell whether the edge straddles the ray, and two more where.
        ++work.edges;
        work.multiplications += tested.t ? 8 : 4;
        work.divisions += tested.t ? 1 : 0;
    }

    static std::vector<Value> withoutEdge(Value best) {
        return {Value::unset(trLater("edge")), Value::unset("a"), Value::unset("b"),
                Value::unset("t"), std::move(best)};
    }

    Step opening(Location start) const {
        const std::array patterns{
            tr("{0} starts at {1}, outside {2}, so look for the first edge that it meets."),
            tr("{0} starts at {1}, on the boundary of {2}, so look for the edge that it is on."),
            tr("{0} starts at {1}, inside {2}, so no edge needs testing.")};
        return {Start,
                sentence(patterns.at(static_cast<std::size_t>(start)), m_rayName,
                         showDecimal(m_ray.from, m_notation).alone(), m_polygonName),
                withoutEdge(Value::unset(trLater("best")))};
    }

    Step edgeStep(std::size_t number, const RayExactStep& tested) const {
        std::string_view pattern = tr("{0} does not meet edge {1}.");
        if (tested.improves)
            pattern = tr("{0} meets edge {1} at t {2}, the nearest so far.");
        else if (tested.t)
            pattern = tr("{0} meets edge {1} at t {2}, which is no nearer than t {3}.");
        return {tested.improves ? Keep
                : tested.t      ? Solve
                                : Skip,
                sentence(pattern, m_rayName, std::to_string(number),
                         showComputed(tested.t.value_or(0), m_notation).related(),
                         showComputed(tested.best.value_or(0), m_notation).related()),
                {Value::whole("edge", static_cast<std::int64_t>(number)),
                 Value::exact("a", exact(tested.edge->from), m_notation),
                 Value::exact("b", exact(tested.edge->to), m_notation),
                 Value::computed("t", tested.t, m_notation),
                 Value::computed("best", tested.best, m_notation)}};
    }

    Step closing() const {
        if (!m_hit)
            return {Decide,
                    sentence(tr("No edge was met, so {0} misses {1}."), m_rayName, m_polygonName),
                    withoutEdge(Value::unset(trLater("best")))};
        const Value best = Value::exact("best", m_hit->t, m_notation);
        const Vec2 normal = m_hit->normal.value_or(Vec2{});
        return {
            m_steps.size() == 1 ? Start : Decide,
            sentence(m_hit->normal
                         ? tr("The hit is at t {0}, the point {1}, where the edge's normal is {2}.")
                         : tr("The hit is at t {0}, the point {1}; the ray crosses no edge there, "
                              "so there is no normal."),
                     showComputed(m_hit->t.toDouble(), m_notation).related(),
                     showDecimal(m_hit->at, m_notation).alone(),
                     showDecimal(normal, m_notation).alone()),
            withoutEdge(best)};
    }

    Ray m_ray;
    std::shared_ptr<const Polygon> m_polygon;
    std::string m_rayName;
    std::string m_polygonName;
    Notation m_notation;
    Box m_frame;
    std::optional<RayHit> m_hit;
    Outcome m_outcome;
    Replay<RayExactStep> m_steps;
};

} // namespace

Algorithm entry::rayExact() {
    return {"ray-exact",
            tr("Exact"),
            Question::FirstHit,
            {tr("if the start is inside: t = 0"), tr("for each edge a → b"),
             tr("  t = where the ray meets it"), tr("  if there is none: skip"),
             tr("  if t < best: best = t"), tr("hit at best, if there is one")},
            explainedBy<RayExactTrace>};
}

} // namespace chalkline
