#include "core/topics/clipping/box_clip_trace.h"

namespace chalkline {

namespace {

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

} // namespace

std::unique_ptr<Trace> outcodeTrace(const Subject& subject) {
    return std::make_unique<OutcodeTrace>(subject);
}

} // namespace chalkline
