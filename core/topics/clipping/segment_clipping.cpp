#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/clipping/clippers.h"
#include "core/topics/clipping/clipping_topics.h"
#include "core/topics/rivals.h"

namespace chalkline {

namespace {

constexpr Ink keptInk = Ink::Blue;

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

template <class Moment>
class BoxClipTrace : public WatchedTrace<Moment> {
protected:
    BoxClipTrace(const Subject& subject, std::initializer_list<const char*> variables)
        : WatchedTrace<Moment>(subject, variables),
          m_segment(std::get<RealSegment>(quantityOf(*subject.objects[0]).value())),
          m_box(clipBoxOf(*subject.objects[1], this->m_frame)),
          m_bounds(boundsOf(subject.objects[1]->shape)) {}

    void finish(ClippedSegment clipped) {
        m_clipped = std::move(clipped);
        const RealSegment& kept = m_clipped.last;
        this->m_outcome.reason = trCounted("{0} division", "{0} divisions", m_clipped.divisions);
        this->m_outcome.work.divisions = m_clipped.divisions;
        if (!m_clipped.isKept)
            return this->conclude({}, tr("Nothing is left"), Ink::Vermilion);
        this->conclude(json::list(std::array{rounded(kept.from), rounded(kept.to)}, json::pair),
                       sentence(tr("{0} to {1}"), this->text(kept.from), this->text(kept.to)),
                       keptInk);
    }

    /// "x = 2".
    std::string sideText(BoxSide side) const {
        return (isUpright(side) ? "x " : "y ") + this->related(m_box.levelOf(side));
    }

    Figure boxFigure() const {
        Figure figure;
        for (const BoxSide side : allBoxSides)
            figure.add(sideMark(side, {Ink::Muted, Weight::Hairline, Dash::Dashed}));
        figure.add(sketch::area(cornersOf(m_bounds), this->inkOf(1), 0,
                                Stroke{this->inkOf(1), Weight::Thin}));
        return figure;
    }

    mark::Guide sideMark(BoxSide side, Stroke stroke) const {
        const double level = m_box.levelOf(side).toDouble();
        return {{level, level},
                isUpright(side) ? Vec2{0, 1} : Vec2{1, 0},
                mark::Guide::Extent::BothWays,
                stroke};
    }

    static void addPiece(Figure& figure, Vec2 from, Vec2 to, Ink ink = keptInk) {
        figure.add(mark::Line{{from, to}, {ink, Weight::Bold}});
        for (const Vec2 end : {from, to})
            figure.add(mark::Dot{end, ink, mark::Dot::Look::Solid, 5});
    }

    static void nameEnds(Figure& figure, const RealSegment& piece, std::string start,
                         std::string end, Ink ink) {
        const Vec2 a = rounded(piece.from);
        const Vec2 b = rounded(piece.to);
        figure.add(Label{a, std::move(start), ink, unitOr(a - b, {-1, 0})});
        figure.add(Label{b, std::move(end), ink, unitOr(b - a, {1, 0})});
    }

    Figure closingFigure() const override {
        Figure figure = boxFigure();
        if (m_clipped.isKept)
            addPiece(figure, rounded(m_clipped.last.from), rounded(m_clipped.last.to));
        return figure;
    }

    RealSegment m_segment;
    ClipBox m_box;
    Box m_bounds;
    ClippedSegment m_clipped;
};

class OutcodeTrace final : public BoxClipTrace<OutcodeMoment> {
public:
    explicit OutcodeTrace(const Subject& subject)
        : BoxClipTrace(subject, {"a", "b", trLater("code of a"), trLater("code of b")}) {
        finish(cohenSutherland(m_segment, m_box, counter()));
        m_outcome.work.multiplications = m_clipped.divisions;
        m_outcome.readings = {{"segmentIsKept", m_clipped.isKept},
                              {"outcodeMoves", m_clipped.divisions}};
        m_frame.include(m_bounds.grown(margin() * 1.6));
    }

private:
    void runAgain(const Watcher<OutcodeMoment>& watch) const override {
        cohenSutherland(m_segment, m_box, watch);
    }

    double margin() const { return length(m_bounds.size()) / 6; }
    std::string codeOf(const RealVec2& p) const { return m_box.outcodeOf(p).to_string(); }

    std::vector<Value> valuesOf(const RealSegment& now) const {
        return {value("a", now.from), value("b", now.to),
                Value{"code of a", codeOf(now.from), codeOf(now.from)},
                Value{"code of b", codeOf(now.to), codeOf(now.to)}};
    }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("An outcode has a 1 for each side of the box that a point is beyond: a "
                            "has {0}, and b {1}."),
                         codeOf(m_segment.from), codeOf(m_segment.to)),
                valuesOf(m_segment)};
    }

    Step say(const OutcodeMoment& now) const override {
        return {
            now.movesStart ? stage::MoveStart : stage::MoveEnd,
            sentence(
                tr("The codes share no 1, and {0} is beyond {1}. Slide it to that line, at {2}."),
                now.movesStart ? "a" : "b", sideText(now.side), text(now.landing)),
            valuesOf(now.segment)};
    }

    Step closing() const override {
        const RealSegment& last = m_clipped.last;
        if (m_clipped.isKept)
            return {stage::Done,
                    sentence(tr("Both codes are 0000, so keep {0}."), m_outcome.verdict),
                    valuesOf(last)};
        return {stage::Outside,
                sentence(
                    tr("{0} and {1} share a 1: both ends are beyond one side, so nothing is left."),
                    codeOf(last.from), codeOf(last.to)),
                valuesOf(last)};
    }

    Figure withCodes(const RealSegment& now, Ink ink = keptInk) const {
        Figure figure = boxFigure();
        addPiece(figure, rounded(now.from), rounded(now.to), ink);
        nameEnds(figure, now, "a " + codeOf(now.from), "b " + codeOf(now.to), ink);
        return figure;
    }

    Figure openingFigure() const override {
        Figure figure = withCodes(m_segment);
        const Box round = m_bounds.grown(margin());
        for (const double x : {round.min.x, round.centre().x, round.max.x})
            for (const double y : {round.min.y, round.centre().y, round.max.y})
                figure.add(Label{.at = {x, y},
                                 .text = codeOf(exact(Vec2{x, y})),
                                 .ink = Ink::Muted,
                                 .role = Label::Role::Remark,
                                 .gap = 0});
        return figure;
    }

    Figure draw(const OutcodeMoment& now) const override {
        Figure figure = withCodes(now.segment);
        const Vec2 landing = rounded(now.landing);
        figure.add(sideMark(now.side, {Ink::Highlight, Weight::Thin}));
        figure.add(mark::Arrow{rounded(now.movesStart ? now.segment.from : now.segment.to),
                               landing,
                               {Ink::Highlight, Weight::Bold}});
        figure.add(mark::Dot{landing, Ink::Highlight, mark::Dot::Look::Halo, 11});
        return figure;
    }

    Figure closingFigure() const override { return withCodes(m_clipped.last, m_outcome.ink); }
};

class IntervalTrace final : public BoxClipTrace<IntervalMoment> {
public:
    explicit IntervalTrace(const Subject& subject)
        : BoxClipTrace(subject, {"p", "q", trLater("enter"), trLater("leave")}) {
        finish(liangBarsky(m_segment, m_box, counter()));
        m_outcome.work.multiplications = m_clipped.isKept ? 4 : 0;
    }

private:
    using Event = IntervalMoment::Event;

    void runAgain(const Watcher<IntervalMoment>& watch) const override {
        liangBarsky(m_segment, m_box, watch);
    }

    Vec2 at(const Real& t) const {
        return lerp(rounded(m_segment.from), rounded(m_segment.to), t.toDouble());
    }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("{0} is a + t(b − a), for t from 0 to 1. Each side of the box may cut "
                            "that range down."),
                         name(0)),
                {value("enter", Real(0)), value("leave", Real(1))}};
    }

    Step say(const IntervalMoment& now) const override {
        std::vector values{value("p", now.p), value("q", now.q), value("enter", now.enter),
                           value("leave", now.leave)};
        if (now.event == Event::Alongside || now.event == Event::Beyond)
            return {stage::Parallel,
                    sentence(now.event == Event::Beyond
                                 ? tr("It is parallel to {0}, and beyond it.")
                                 : tr("It is parallel to {0}, and within it, so the range stays."),
                             sideText(now.side)),
                    std::move(values)};
        const bool enters = now.event == Event::Enters;
        const char* pattern =
            enters
                ? (now.hasShrunk ? tr("Its line comes in through {0} at t {1}, so the range now "
                                      "starts there.")
                                 : tr("Its line comes in through {0} at t {1}, no later than the "
                                      "range starts."))
                : (now.hasShrunk
                       ? tr("Its line goes out through {0} at t {1}, so the range now ends there.")
                       : tr("Its line goes out through {0} at t {1}, no sooner than the range "
                            "ends."));
        return {enters ? stage::Enter : stage::Leave,
                sentence(pattern, sideText(now.side), related(now.q / now.p)),
                std::move(values),
                {Value::unset("enter"), Value::unset("leave")}};
    }

    Step closing() const override {
        return {
            m_clipped.isKept ? stage::Done : stage::Outside,
            m_clipped.isKept
                ? sentence(tr("What is left of {0} in the box runs from {1}."), name(0),
                           m_outcome.verdict)
                : sentence(tr("No t is within all four sides, so nothing of {0} is in the box."),
                           name(0))};
    }

    Figure rangeFigure(const Real& enter, const Real& leave) const {
        const Vec2 aside = quarterTurn(at(1) - at(0));
        const Ink ink = (leave - enter).sign() < 0 ? Ink::Vermilion : keptInk;
        Figure figure = boxFigure();
        addPiece(figure, at(enter), at(leave), ink);
        figure.add(Label{at(enter), sentence(tr("enter {0}"), text(enter)), ink, aside,
                         Label::Role::Value});
        figure.add(Label{at(leave), sentence(tr("leave {0}"), text(leave)), ink, -aside,
                         Label::Role::Value});
        return figure;
    }

    Figure openingFigure() const override {
        Figure figure = rangeFigure(0, 1);
        nameEnds(figure, m_segment, "a", "b", keptInk);
        return figure;
    }

    Figure draw(const IntervalMoment& now) const override {
        Figure figure = rangeFigure(now.enter, now.leave);
        figure.add(sideMark(now.side, {now.event == Event::Beyond ? Ink::Vermilion : Ink::Highlight,
                                       Weight::Thin}));
        if (now.event == Event::Enters || now.event == Event::Leaves) {
            figure.add(mark::Line{{at(0), at(now.q / now.p)},
                                  {Ink::Muted, Weight::Hairline, Dash::Dotted}});
            figure.add(mark::Dot{at(now.q / now.p), Ink::Highlight, mark::Dot::Look::Halo, 11});
        }
        return figure;
    }
};

class ClampTrace final : public BoxClipTrace<ClampMoment> {
public:
    explicit ClampTrace(const Subject& subject)
        : BoxClipTrace(subject, {"a", "b"}), m_right(liangBarsky(m_segment, m_box)) {
        finish(clampEnds(m_segment, m_box, counter()));
        m_outcome.readings = {{"clampIsRight", isRight()}};
        if (isRight())
            return;
        m_outcome.ink = Ink::Vermilion;
        m_outcome.reason = m_right.isKept ? tr("off the line") : tr("should be nothing");
    }

private:
    void runAgain(const Watcher<ClampMoment>& watch) const override {
        clampEnds(m_segment, m_box, watch);
    }

    bool isSamePlace(const RealVec2& p, const RealVec2& q) const {
        return signAtScale(p.x - q.x, m_box.scale) == 0 && signAtScale(p.y - q.y, m_box.scale) == 0;
    }
    bool landsRight(bool isStart) const {
        const auto end = isStart ? &RealSegment::from : &RealSegment::to;
        return m_right.isKept && isSamePlace(m_clipped.last.*end, m_right.last.*end);
    }
    bool isRight() const { return landsRight(true) && landsRight(false); }

    std::vector<Value> valuesOf(const RealSegment& now) const {
        return {value("a", now.from), value("b", now.to)};
    }
    static const RealVec2& endOf(const ClampMoment& now) {
        return now.movesStart ? now.segment.from : now.segment.to;
    }
    static RealSegment after(const ClampMoment& now) {
        return now.movesStart ? RealSegment{now.landing, now.segment.to}
                              : RealSegment{now.segment.from, now.landing};
    }

    Step opening() const override {
        return {stage::Start,
                sentence(tr("Clamp each end of {0} into the box: its x by itself, and its y by "
                            "itself."),
                         name(0)),
                valuesOf(m_segment)};
    }

    Step say(const ClampMoment& now) const override {
        const char* pattern = m_box.outcodeOf(endOf(now)).none()
                                  ? tr("{0} is in the box already, at {1}, so it stays.")
                              : landsRight(now.movesStart)
                                  ? tr("{0} goes to {1}, the nearest point of the box. That "
                                       "happens to be on the segment.")
                                  : tr("{0} goes to {1}, the nearest point of the box. But that is "
                                       "not on the segment.");
        return {now.movesStart ? stage::MoveStart : stage::MoveEnd,
                sentence(pattern, now.movesStart ? "a" : "b", text(now.landing)),
                valuesOf(after(now))};
    }

    Step closing() const override {
        const char* pattern =
            isRight() ? tr("Both ends are still on {0}, so here clamping happens to be right.")
            : m_right.isKept ? tr("Clamping has moved an end off {0}, so this is no piece of it.")
                             : tr("{0} misses the box, but clamping always leaves something.");
        return {stage::Done, sentence(pattern, name(0)), valuesOf(m_clipped.last)};
    }

    Figure withEnds(const RealSegment& now, Ink ink) const {
        Figure figure = boxFigure();
        addPiece(figure, rounded(now.from), rounded(now.to), ink);
        nameEnds(figure, now, "a", "b", ink);
        return figure;
    }

    Figure openingFigure() const override { return withEnds(m_segment, keptInk); }

    Figure draw(const ClampMoment& now) const override {
        const bool isRightSoFar = landsRight(true) && landsRight(now.movesStart);
        Figure figure = withEnds(after(now), isRightSoFar ? keptInk : Ink::Vermilion);
        if (m_box.outcodeOf(endOf(now)).any())
            figure.add(mark::Arrow{
                rounded(endOf(now)), rounded(now.landing), {Ink::Highlight, Weight::Bold}});
        figure.add(mark::Dot{rounded(now.landing), Ink::Highlight, mark::Dot::Look::Halo, 11});
        return figure;
    }

    /// What is wrong shows against the right piece.
    Figure closingFigure() const override {
        Figure figure;
        if (m_right.isKept && !isRight()) {
            const Vec2 from = rounded(m_right.last.from);
            const Vec2 to = rounded(m_right.last.to);
            const Vec2 wrong = lerp(rounded(m_clipped.last.from), rounded(m_clipped.last.to), 0.5);
            addPiece(figure, from, to);
            figure.add(Label{lerp(from, to, 0.5), tr("the true piece"), keptInk,
                             lerp(from, to, 0.5) - wrong, Label::Role::Value});
        }
        figure.append(withEnds(m_clipped.last, m_outcome.ink));
        return figure;
    }

    ClippedSegment m_right;
};

} // namespace

Topic segmentClippingTopic() {
    using entry::explainedBy;
    using entry::listed;
    static const Question question = newQuestion();
    return topicOf({.id = "segment-clipping",
                    .title = trLater("Clip a segment"),
                    .advice = trLater("Draw a segment (J) across a polygon (G)."),
                    .form = {question,
                             trLater("Which part of {0} is in the box round {1}?"),
                             {Kind::Segment, Kind::Polygon}},
                    .algorithms = {listed<listings::cohenSutherland, explainedBy<OutcodeTrace>>(
                                       "cohen-sutherland", tr("Cohen–Sutherland"), question),
                                   listed<listings::liangBarsky, explainedBy<IntervalTrace>>(
                                       "liang-barsky", tr("Liang–Barsky"), question),
                                   listed<listings::clampEnds, explainedBy<ClampTrace>>(
                                       "clamp-ends", tr("Pitfall: clamping"), question,
                                       entry::Worth::Pitfall)},
                    .drawn = "liang-barsky",
                    .readings = {{"segmentIsKept", 0}, {"outcodeMoves", 0}, {"clampIsRight", 0}}});
}

} // namespace chalkline
