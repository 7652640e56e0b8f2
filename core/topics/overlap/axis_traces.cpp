// Bounding boxes and separating axes, which both compare shadows.

#include "core/geometry/vector_math.h"
#include "core/teaching/steps/listed.h"
#include "core/topics/overlap/overlap_trace.h"

namespace chalkline {

namespace {

/// Where an axis is drawn.
struct DrawnAxis {
    Vec2 along;
    Vec2 aside;
    double level; ///< How far aside it is from the origin.

    Vec2 shadowOf(Vec2 corner) const { return along * dot(corner, along) + aside * level; }
};

class AxisTrace : public OverlapTrace<AxisMoment> {
protected:
    AxisTrace(const Subject& subject, std::initializer_list<const char*> variables)
        : OverlapTrace(subject, variables), m_bounds(m_frame) {}

    /// Makes the first run, and room for the shadows on every axis that it tries.
    void runAndFrame() {
        constexpr std::size_t mostFramed = 24;
        m_result = run(counter());
        if (momentCount() > mostFramed) {
            m_frame =
                Box{m_bounds.centre(), m_bounds.centre()}.grown(length(m_bounds.size()) * 0.6);
            return;
        }
        run(Watcher<AxisMoment>([this](const AxisMoment& now) {
            const DrawnAxis axis = drawnAxisOf(now.shadows);
            for (const auto [low, high] : {now.shadows.endsOf(0), now.shadows.endsOf(1)})
                m_frame.include(Box::around(axis.shadowOf(low), axis.shadowOf(high)));
            return true;
        }));
    }

    virtual Separation run(const Watcher<AxisMoment>& watch) const = 0;
    void runAgain(const Watcher<AxisMoment>& watch) const final { run(watch); }

    /// In true lengths, and never negative.
    static Real sizeOf(const Shadows& shadows) { return magnitude(shadows.push()); }

    /// Then the size is more than they share: it is how far one must move.
    static bool areNested(const Shadows& shadows) {
        const Vec2 along = rounded(shadows.axis());
        const double lows = dot(shadows.endsOf(0).low - shadows.endsOf(1).low, along);
        const double highs = dot(shadows.endsOf(0).high - shadows.endsOf(1).high, along);
        return lows * highs < 0;
    }

    std::vector<Value> valuesOf(const Shadows& shadows) const {
        return {value("n", shadows.axis()),
                value("depth",
                      shadows.verdict() == Overlap::Apart ? -sizeOf(shadows) : sizeOf(shadows))};
    }

    /// `axis` is the start of the sentence.
    Step tell(const AxisMoment& now, const std::string& axis, bool seeksPush) const {
        const Overlap verdict = now.shadows.verdict();
        const char* pattern = verdict == Overlap::Apart ? tr("{0} the shadows have a gap of {1}.")
                              : verdict == Overlap::Touching ? tr("{0} the shadows just touch.")
                              : areNested(now.shadows)
                                  ? tr("{0} one shadow lies in the other, {1} from being clear.")
                              : now.isShallowest && seeksPush
                                  ? tr("{0} the shadows overlap by {1}, the least so far.")
                                  : tr("{0} the shadows overlap by {1}.");
        Step step{stage::Measure, sentence(pattern, axis, text(sizeOf(now.shadows))),
                  valuesOf(now.shadows)};
        if (now.edge)
            step.values.insert(step.values.end(),
                               {value("a", now.edge->from), value("b", now.edge->to)});
        return step;
    }

    Figure draw(const AxisMoment& now) const override {
        Figure figure = shadowFigure(now.shadows);
        if (const auto& edge = now.edge) {
            const Vec2 along = edge->to - edge->from;
            figure.add(mark::Line{{edge->from, edge->to}, {Ink::Highlight, Weight::Bold}});
            figure.add(mark::Pointer{lerp(edge->from, edge->to, 0.5),
                                     quarterTurn(-along),
                                     {Ink::Highlight, Weight::Thin},
                                     26});
            figure.add(Label{lerp(edge->from, edge->to, 0.5), "n", Ink::Highlight,
                             quarterTurn(-along), Label::Role::Name, 28});
            figure.append(sketch::named(edge->from, "a", Ink::Highlight, -along));
            figure.append(sketch::named(edge->to, "b", Ink::Highlight, along));
        }
        return figure;
    }

    /// Just clear of both polygons, below them or else to their left.
    DrawnAxis drawnAxisOf(const Shadows& shadows) const {
        const Vec2 along = unitOr(rounded(shadows.axis()), {1, 0});
        const Vec2 turned = quarterTurn(along);
        const Vec2 aside = turned.y < 0 || (turned.y == 0 && turned.x < 0) ? turned : -turned;
        double level = -Box::far;
        for (const Outline outline : {Outline(m_first), Outline(m_second)})
            for (const Site& corner : outline)
                level = std::max(level, dot(corner.at, aside));
        return {along, aside, level + length(m_bounds.size()) / 14};
    }

    Figure shadowFigure(const Shadows& shadows) const {
        constexpr double shadowPixels = 4;
        const DrawnAxis axis = drawnAxisOf(shadows);
        Figure figure{{mark::Guide{axis.shadowOf(m_bounds.centre()),
                                   axis.along,
                                   mark::Guide::Extent::BothWays,
                                   {Ink::Muted, Weight::Hairline}}}};
        for (std::size_t i = 0; i < 2; ++i) {
            const auto [low, high] = shadows.endsOf(i);
            for (const Vec2 end : {low, high})
                figure.add(mark::Line{{end, axis.shadowOf(end)},
                                      {inkOf(i), Weight::Hairline, Dash::Dashed}});
            figure.add(mark::Line{{axis.shadowOf(low), axis.shadowOf(high)},
                                  {inkOf(i), Weight::Bold},
                                  i == 0 ? shadowPixels : -shadowPixels});
        }
        const Vec2 from = axis.shadowOf(shadows.endsOf(shadows.isSecondAhead() ? 0 : 1).high);
        const Vec2 to = axis.shadowOf(shadows.endsOf(shadows.isSecondAhead() ? 1 : 0).low);
        const bool isGap = shadows.verdict() == Overlap::Apart;
        const Ink ink = isGap ? Ink::Green : Ink::Vermilion;
        figure.add(mark::Line{{from, to}, {ink, Weight::Glow, Dash::Solid, 0.35}});
        figure.add(Label{lerp(from, to, 0.5),
                         shadows.verdict() == Overlap::Touching
                             ? tr("touching")
                             : sentence(isGap                ? tr("gap {0}")
                                        : areNested(shadows) ? tr("depth {0}")
                                                             : tr("overlap {0}"),
                                        text(sizeOf(shadows))),
                         ink, axis.aside, Label::Role::Value, 12});
        if (shadows.verdict() != Overlap::Overlapping)
            figure.add(mark::Guide{lerp(from, to, 0.5),
                                   axis.aside,
                                   mark::Guide::Extent::BothWays,
                                   {ink, Weight::Thin, Dash::Dashed}});
        return figure;
    }

    std::optional<Separation> m_result;

private:
    Box m_bounds;
};

class BoxesTrace final : public AxisTrace {
public:
    explicit BoxesTrace(const Subject& subject)
        : AxisTrace(subject, {trLater("depth")}), m_boxes{boundsOf(subject.objects[0]->shape),
                                                          boundsOf(subject.objects[1]->shape)} {
        runAndFrame();
        m_outcome.reason = trCounted("{0} axis", "{0} axes", momentCount());
        m_outcome.work.axes = momentCount();
        m_outcome.readings = {{"boxesApart", m_result->verdict == Overlap::Apart}};
        decide(m_result->verdict);
    }

private:
    Separation run(const Watcher<AxisMoment>& watch) const override {
        return boundingBoxes(m_first, m_second, watch);
    }

    Step opening() const override {
        return {
            stage::Start,
            sentence(tr("Put an upright box round each of {0} and {1}, and compare only those."),
                     name(0), name(1))};
    }

    Step say(const AxisMoment& now) const override {
        const bool isX = now.shadows.axis().y.isZero();
        Step step = tell(now, isX ? tr("On the x axis") : tr("On the y axis"), false);
        step.line = isX ? stage::AlongX : stage::AlongY;
        return step;
    }

    Step closing() const override {
        if (m_result->verdict == Overlap::Apart)
            return {stage::Apart, tr("The boxes are apart, so the shapes in them must be.")};
        return {stage::Done, m_result->verdict == Overlap::Touching
                                 ? tr("The boxes touch, though the shapes in them need not.")
                                 : tr("The boxes overlap, though the shapes in them need not.")};
    }

    Figure openingFigure() const override {
        Figure figure;
        for (std::size_t i = 0; i < m_boxes.size(); ++i)
            figure.add(sketch::area(cornersOf(m_boxes.at(i)), inkOf(i), 0.07,
                                    Stroke{inkOf(i), Weight::Thin, Dash::Dashed}));
        return figure;
    }

    Figure draw(const AxisMoment& now) const override {
        Figure figure = openingFigure();
        figure.append(shadowFigure(now.shadows));
        return figure;
    }

    Figure closingFigure() const override { return draw({m_result->decisive}); }

    std::array<Box, 2> m_boxes;
};

class SatTrace final : public AxisTrace {
public:
    SatTrace(const Subject& subject, AxesOf owners)
        : AxisTrace(subject, {"a", "b", "n", "depth", trLater("push")}), m_owners(owners) {
        runAndFrame();
        const Overlap verdict = m_result->verdict;
        if (owners == AxesOf::Both && verdict == Overlap::Overlapping)
            m_push = m_result->decisive.push();
        m_outcome.reason = trCounted("{0} axis", "{0} axes", momentCount());
        m_outcome.work = {.multiplications =
                              momentCount() * (2 + 2 * (m_first.size() + m_second.size())),
                          .divisions = momentCount(),
                          .roots = momentCount(),
                          .axes = momentCount()};
        m_outcome.readings = {{"oneSidedApart", verdict == Overlap::Apart}};
        if (owners == AxesOf::Both)
            m_outcome.readings = {{"apart", verdict == Overlap::Apart},
                                  {"touching", verdict == Overlap::Touching},
                                  {"pushLength", m_push ? length(rounded(*m_push)) : 0}};
        decide(verdict, m_push ? std::optional(rounded(*m_push)) : std::nullopt);
    }

private:
    Separation run(const Watcher<AxisMoment>& watch) const override {
        return separatingAxes(m_first, m_second, m_owners, watch);
    }

    Step opening() const override {
        return {
            stage::Start,
            sentence(
                m_owners == AxesOf::Both
                    ? tr("If {0} and {1} are apart, their shadows have a gap on the normal of some "
                         "edge. Try each.")
                    : tr("Look for a gap between the shadows, but on the normals of {0} alone."),
                name(0), name(1))};
    }

    Step say(const AxisMoment& now) const override {
        return tell(now, sentence(tr("On the normal n of this edge of {0},"), name(now.owner)),
                    m_owners == AxesOf::Both);
    }

    Step closing() const override {
        std::vector<Value> values = valuesOf(m_result->decisive);
        if (m_push)
            values.push_back(value("push", *m_push));
        const bool isApart = m_result->verdict == Overlap::Apart;
        const char* pattern =
            isApart ? tr("One gap is enough: {0} and {1} are apart.")
            : m_owners == AxesOf::First
                ? tr("No normal of {0} has a gap, but those of {1} were never tried.")
            : m_push
                ? tr("No axis has a gap. The least push that frees {1} from {0} is {2}.")
                : tr("No axis has a gap, but on one the shadows only meet: {0} and {1} touch.");
        return verdictStep(isApart ? stage::Apart : stage::Done,
                           sentence(pattern, name(0), name(1), m_push ? text(*m_push) : ""),
                           std::move(values));
    }

    Figure closingFigure() const override {
        const Shadows& shadows = m_result->decisive;
        Figure figure = shadowFigure(shadows);
        if (!m_push)
            return figure;
        const Vec2 push = rounded(*m_push);
        std::vector<Vec2> freed = roundedRing(m_second);
        Box bounds;
        for (Vec2& corner : freed) {
            bounds.include(corner);
            corner = corner + push;
        }
        figure.add(sketch::area(std::move(freed), inkOf(1), 0,
                                Stroke{inkOf(1), Weight::Thin, Dash::Dashed}));
        figure.add(
            mark::Arrow{bounds.centre(), bounds.centre() + push, {Ink::Highlight, Weight::Bold}});
        figure.add(Label{bounds.centre() + push, trAs("a label in a figure", "push"),
                         Ink::Highlight, push, Label::Role::Value});
        return figure;
    }

    AxesOf m_owners;
    std::optional<RealVec2> m_push;
};

} // namespace

std::unique_ptr<Trace> boxesTrace(const Subject& subject) {
    return std::make_unique<BoxesTrace>(subject);
}

std::unique_ptr<Trace> satTrace(const Subject& subject) {
    return std::make_unique<SatTrace>(subject, AxesOf::Both);
}

std::unique_ptr<Trace> oneSidedSatTrace(const Subject& subject) {
    return std::make_unique<SatTrace>(subject, AxesOf::First);
}

} // namespace chalkline
