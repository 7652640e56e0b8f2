#include "core/topics/triangles/triangles_topic.h"

#include "core/analysis/exact_subjects.h"
#include "core/geometry/angle.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/rivals.h"
#include "core/topics/triangles/triangles.h"

namespace chalkline {

namespace {

constexpr Ink meshInk = Ink::Blue;

template <class Moment>
class MeshTrace : public WatchedTrace<Moment> {
protected:
    MeshTrace(const Subject& subject, SimpleRing ring, std::initializer_list<const char*> variables)
        : WatchedTrace<Moment>(subject, variables), m_ring(std::move(ring)),
          m_notation(subject.notation) {}

    void finish(Triangulation made) {
        m_made = std::move(made);
        const auto asJson = [&](const Facet& triangle) {
            return json::list(cornersOf(triangle), json::pair);
        };
        this->conclude(json::list(m_made.triangles, asJson),
                       trCounted("{0} triangle", "{0} triangles", m_made.triangles.size()),
                       meshInk);
        constexpr std::size_t multiplicationsInCircle = 15;
        this->m_outcome.work = {.multiplications =
                                    2 * m_made.turns + multiplicationsInCircle * m_made.circles,
                                .turns = m_made.turns,
                                .circles = m_made.circles};
        this->m_outcome.reason = sentence(tr("least angle {0}"), leastAngleText());
    }

    std::vector<Vec2> cornersOf(const Facet& triangle) const {
        return {m_ring[triangle[0]], m_ring[triangle[1]], m_ring[triangle[2]]};
    }

    double leastDegrees() const {
        double least = 60;
        for (const Facet& triangle : m_made.triangles) {
            const std::vector<Vec2> at = cornersOf(triangle);
            for (std::size_t k = 0; k < at.size(); ++k) {
                const Vec2 u = at[(k + 1) % 3] - at[k];
                const Vec2 v = at[(k + 2) % 3] - at[k];
                least = std::min(
                    least,
                    Angle::fromRadians(std::atan2(std::abs(cross(u, v)), dot(u, v))).degrees());
            }
        }
        return least;
    }
    std::string leastAngleText() const {
        return showComputed(Angle::fromDegrees(leastDegrees()), m_notation).alone();
    }

    Figure meshFigure(std::span<const Facet> triangles, Ink ink = meshInk) const {
        auto mesh = std::make_shared<Polygon>();
        for (const Facet& triangle : triangles)
            mesh->rings.push_back(cornersOf(triangle));
        if (triangles.empty())
            return {};
        constexpr std::size_t mostInThinLines = 60;
        const Weight weight = triangles.size() <= mostInThinLines ? Weight::Thin : Weight::Hairline;
        return {{mark::Region{std::move(mesh), FillRule::NonZero, ink, 0.12, Stroke{ink, weight}}}};
    }

    /// Calls the corners a, b, c and so on, from outside.
    void nameCorners(Figure& figure, std::span<const std::size_t> corners, Ink ink) const {
        Vec2 sum;
        for (const std::size_t corner : corners)
            sum = sum + m_ring[corner];
        for (char letter = 'a'; const std::size_t corner : corners)
            figure.append(
                sketch::named(m_ring[corner], std::string(1, letter++), ink,
                              m_ring[corner] - sum / static_cast<double>(corners.size())));
    }

    std::vector<Value> cornerValues(std::span<const std::size_t> corners) const {
        constexpr std::array letters{"a", "b", "c", "d"};
        std::vector<Value> values;
        for (std::size_t i = 0; i < corners.size(); ++i)
            values.push_back(this->value(letters.at(i), m_ring[corners[i]]));
        return values;
    }

    Figure closingFigure() const override { return meshFigure(m_made.triangles); }

    SimpleRing m_ring;
    Triangulation m_made;

private:
    Notation m_notation;
};

class EarTrace final : public MeshTrace<EarMoment> {
public:
    EarTrace(const Subject& subject, SimpleRing ring)
        : MeshTrace(subject, std::move(ring), {"a", "b", "c", "p", trLater("corners left")}) {
        finish(earClipping(m_ring, counter()));
        m_outcome.readings = {{"triangles", m_made.triangles.size()},
                              {"failedEars", momentCount() - m_made.triangles.size()}};
    }

private:
    using Event = EarMoment::Event;

    void runAgain(const Watcher<EarMoment>& watch) const override { earClipping(m_ring, watch); }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("Walk round {0}, and cut off each ear: a corner whose triangle lies "
                            "wholly inside."),
                         name(0)),
                {Value::whole("corners left", std::ssize(m_ring.corners()))}};
    }

    Step say(const EarMoment& now) const override {
        const auto [a, b, c] = now.ear;
        std::vector<Value> values = cornerValues(now.ear);
        values.push_back(Value::whole("corners left", std::ssize(now.left)));
        if (now.event == Event::Clipped)
            return {
                stage::Clip,
                sentence(tr("No other corner is in the triangle, so cut off the ear at b = {0}."),
                         text(m_ring[b])),
                values};
        if (now.event == Event::NotConvex)
            return {
                stage::Skip,
                sentence(m_ring.turnAt(a, b, c) == 0
                             ? tr("The outline runs straight through b = {0}, so that is no ear.")
                             : tr("b = {0} is a dent: its triangle lies outside what is left, so "
                                  "it is no ear."),
                         text(m_ring[b])),
                values};
        values.push_back(value("p", m_ring[now.spoiler]));
        return {
            stage::Spoil,
            sentence(
                m_ring.turnAt(c, a, now.spoiler) == 0
                    ? tr("The cut from a to c would pass through p = {0}, which spoils this ear.")
                    : tr("The corner p = {0} is inside the triangle, which spoils this ear."),
                text(m_ring[now.spoiler])),
            values};
    }

    Step closing() const override {
        return {stage::Done, trCounted("{1} is cut into {0} triangle, two fewer than its corners.",
                                       "{1} is cut into {0} triangles, two fewer than its corners.",
                                       m_made.triangles.size(), name(0))};
    }

    Figure draw(const EarMoment& now) const override {
        const bool isEar = now.event == Event::Clipped;
        const Ink ink = isEar ? Ink::Highlight : Ink::Vermilion;
        Figure figure = meshFigure(now.done);
        figure.add(sketch::area(cornersOf(now.ear), ink, isEar ? 0.4 : 0.15,
                                Stroke{ink, Weight::Normal, isEar ? Dash::Solid : Dash::Dashed}));
        if (now.event == Event::Spoiled) {
            figure.add(mark::Dot{m_ring[now.spoiler], ink, mark::Dot::Look::Halo, 13});
            figure.append(sketch::named(m_ring[now.spoiler], "p", ink,
                                        m_ring[now.ear[1]] - m_ring[now.spoiler]));
        }
        nameCorners(figure, now.ear, ink);
        return figure;
    }
};

class FlipTrace final : public MeshTrace<FlipMoment> {
public:
    FlipTrace(const Subject& subject, SimpleRing ring)
        : MeshTrace(subject, std::move(ring), {"a", "b", "c", "d", trLater("edges waiting")}),
          m_ears(earClipping(m_ring)) {
        finish(edgeFlips(m_ring, m_ears, counter()));
        m_outcome.readings = {{"flips", m_made.flips}, {"leastAngle", leastDegrees()}};
    }

private:
    void runAgain(const Watcher<FlipMoment>& watch) const override {
        edgeFlips(m_ring, m_ears, watch);
    }

    Step opening() const override {
        return {
            stage::Start,
            tr("Start from ear clipping's triangles, and test every inner edge with a circle.")};
    }
    Figure openingFigure() const override { return meshFigure(m_ears.triangles); }

    Step say(const FlipMoment& now) const override {
        std::vector<Value> values = cornerValues(now.quad);
        values.push_back(Value::whole("edges waiting", static_cast<std::int64_t>(now.waiting)));
        return {now.flips ? stage::Flip : stage::Keep,
                sentence(now.flips ? tr("d = {0} is inside the circle through a, b and c, so flip "
                                        "the edge from a–b to c–d.")
                                   : tr("d = {0} is not inside the circle through a, b and c, so "
                                        "the edge a–b stays."),
                         text(m_ring[now.quad[3]])),
                std::move(values)};
    }

    Step closing() const override {
        return {stage::Done, trCounted("{0} flip has left a least angle of {2}. No cut that uses "
                                       "all corners of {1} does better.",
                                       "{0} flips have left a least angle of {2}. No cut that uses "
                                       "all corners of {1} does better.",
                                       m_made.flips, name(0), leastAngleText())};
    }

    Figure draw(const FlipMoment& now) const override {
        const Vec2 a = m_ring[now.quad[0]];
        const Vec2 b = m_ring[now.quad[1]];
        const Vec2 c = m_ring[now.quad[2]];
        const Vec2 d = m_ring[now.quad[3]];
        const Vec2 u = b - a;
        const Vec2 v = c - a;
        const Vec2 toCentre = quarterTurn(u * dot(v, v) - v * dot(u, u)) / (2 * cross(u, v));
        const Ink ink = now.flips ? Ink::Vermilion : Ink::Green;
        Figure figure = meshFigure(now.triangles);
        figure.add(sketch::area({a, b, c}, Ink::Highlight, 0.25));
        if (std::isfinite(length(toCentre)))
            figure.add(
                mark::Disc{a + toCentre, length(toCentre), ink, 0.05, Stroke{ink, Weight::Thin}});
        figure.add(mark::Line{{a, b}, {ink, Weight::Bold, now.flips ? Dash::Dashed : Dash::Solid}});
        if (now.flips)
            figure.add(mark::Line{{c, d}, {Ink::Highlight, Weight::Bold}});
        figure.add(mark::Dot{d, ink, mark::Dot::Look::Halo, 12});
        nameCorners(figure, now.quad, Ink::Black);
        return figure;
    }

    Triangulation m_ears;
};

/// Its moments are the indices of its triangles.
class FanTrace final : public MeshTrace<std::size_t> {
public:
    FanTrace(const Subject& subject, SimpleRing ring)
        : MeshTrace(subject, std::move(ring), {"a", "b", "c"}) {
        finish(fanOf(m_ring));
        runAgain(counter());
        std::copy_if(m_made.triangles.begin(), m_made.triangles.end(),
                     std::back_inserter(m_backwards),
                     [&](const Facet& triangle) { return isBackwards(triangle); });
        m_outcome.readings = {{"fanIsRight", m_backwards.empty()}};
        if (!m_backwards.empty()) {
            m_outcome.verdict = tr("Wrong");
            m_outcome.ink = Ink::Vermilion;
            m_outcome.reason =
                trCounted("{0} runs backwards", "{0} run backwards", m_backwards.size());
        }
    }

private:
    bool isBackwards(const Facet& t) const { return m_ring.turnAt(t[0], t[1], t[2]) < 0; }

    void runAgain(const Watcher<std::size_t>& watch) const override {
        for (std::size_t i = 0; i < m_made.triangles.size(); ++i)
            if (watch.stopsAt(i))
                return;
    }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("Join the corner a = {0} to all the others, and test nothing."),
                         text(m_ring[0])),
                {value("a", m_ring[0])}};
    }
    Figure openingFigure() const override { return sketch::named(m_ring[0], "a", Ink::Highlight); }

    Step say(const std::size_t& index) const override {
        const Facet& triangle = m_made.triangles[index];
        return {stage::Add,
                isBackwards(triangle)
                    ? tr("The triangle a b c runs backwards, so it covers ground "
                         "twice, or ground outside.")
                    : sentence(tr("Join a to the edge from {0} to {1}. This triangle runs the same "
                                  "way as the outline."),
                               text(m_ring[triangle[1]]), text(m_ring[triangle[2]])),
                cornerValues(triangle)};
    }

    Step closing() const override {
        return {
            stage::Done,
            sentence(m_backwards.empty()
                         ? tr("The corner a sees all of {0}, so here the fan happens to be right.")
                         : tr("The corner a cannot see all of {0}, so the fan spills out of it."),
                     name(0))};
    }

    Figure draw(const std::size_t& index) const override {
        const Facet& triangle = m_made.triangles[index];
        const Ink ink = isBackwards(triangle) ? Ink::Vermilion : Ink::Highlight;
        Figure figure = meshFigure(std::span(m_made.triangles).first(index));
        figure.add(sketch::area(cornersOf(triangle), ink, 0.4, Stroke{ink}));
        nameCorners(figure, triangle, ink);
        return figure;
    }

    Figure closingFigure() const override {
        Figure figure = meshFigure(m_made.triangles);
        for (const Facet& triangle : m_backwards)
            figure.add(sketch::area(cornersOf(triangle), Ink::Vermilion, 0.35,
                                    Stroke{Ink::Vermilion, Weight::Thin}));
        figure.append(openingFigure());
        return figure;
    }

    std::vector<Facet> m_backwards;
};

template <class T>
std::unique_ptr<Trace> ofSimpleRing(const Subject& subject) {
    const Object& object = *subject.objects[0];
    const Polygon& polygon = *object.as<Polygon>();
    if (polygon.rings.size() > 1)
        return declined(
            stage::Start,
            sentence(tr("{0} has holes or several parts, and this method takes one ring."),
                     briefName(object)),
            tr("several rings"));
    if (auto ring = SimpleRing::of(polygon, placesOf(object)))
        return std::make_unique<T>(subject, std::move(*ring));
    return declined(stage::Start,
                    sentence(tr("{0} crosses or touches itself, so it is no simple polygon."),
                             briefName(object)),
                    tr("it meets itself"));
}

template <const Listing& Code, class T>
Algorithm cutter(std::string_view id, std::string_view title, Question question,
                 entry::Worth worth = entry::Worth::Right) {
    return entry::limited(entry::listed<Code, ofSimpleRing<T>>(id, title, question, worth),
                          pastQuadraticLimit);
}

} // namespace

Topic trianglesTopic() {
    static const Question question = newQuestion();
    return topicOf({.id = "triangles",
                    .title = trLater("Triangles"),
                    .advice = trLater("Draw a polygon (G) to cut into triangles."),
                    .form = {question, trLater("Which triangles make {0}?"), {Kind::Polygon}},
                    .algorithms = {cutter<listings::earClipping, EarTrace>(
                                       "ear-clipping", tr("Ear clipping"), question),
                                   cutter<listings::edgeFlip, FlipTrace>(
                                       "edge-flip", tr("Edge flips"), question),
                                   cutter<listings::fan, FanTrace>(
                                       "fan", tr("Pitfall: fan"), question, entry::Worth::Pitfall)},
                    .drawn = "edge-flip",
                    .readings = {{"triangles", 0},
                                 {"failedEars", 0},
                                 {"flips", 0},
                                 {"leastAngle", 0},
                                 {"fanIsRight", 0}}});
}

} // namespace chalkline
