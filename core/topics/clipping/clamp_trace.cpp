#include "core/topics/clipping/box_clip_trace.h"

namespace chalkline {

namespace {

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

std::unique_ptr<Trace> clampTrace(const Subject& subject) {
    return std::make_unique<ClampTrace>(subject);
}

} // namespace chalkline
