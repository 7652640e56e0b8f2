#include "core/topics/clipping/box_clip_trace.h"

namespace chalkline {

namespace {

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

} // namespace

std::unique_ptr<Trace> intervalTrace(const Subject& subject) {
    return std::make_unique<IntervalTrace>(subject);
}

} // namespace chalkline
