#include "core/topics/hull/hull_trace.h"

namespace chalkline {

namespace {

class GiftWrapTrace : public HullTrace {
public:
    explicit GiftWrapTrace(const Subject& subject) : HullTrace(subject, giftWrap, "wrapTurns") {}

private:
    Step opening() const override {
        return {stage::Start,
                sentence(
                    tr("The point with the least x, {0}, must be a corner, so tie a string there."),
                    text(corners().front())),
                {value("hull", std::span(corners()).first(1))}};
    }

    Figure openingFigure() const override {
        return sketch::named(corners().front(), "a", hullInk, {-1, 0});
    }

    Step closing() const override {
        Step step = HullTrace::closing();
        if (corners().size() > 2)
            step.text = sentence(tr("The string is back at the start. {0}"), step.text);
        return step;
    }

    Step say(const HullMoment& now) const override {
        if (now.event == Event::Corner)
            return {stage::Corner,
                    sentence(tr("No point is outside a → b, so b = {0} is the next corner."),
                             text(now.b)),
                    {value("a", now.a), value("b", now.b), value("hull", now.stack)}};
        const bool swings = now.event == Event::Swing;
        const char* pattern =
            !now.turn        ? tr("Stretch the string from a to any other point, here p = {0}.")
            : *now.turn == 0 ? (swings ? tr("p = {0} is in line and further on, so it becomes b.")
                                       : tr("p = {0} is in line but nearer, so b stays."))
            : isLeft(*now.turn)
                ? (swings ? tr("p = {0} is left of a → b, outside the string, so swing out to it.")
                          : tr("p = {0} is left of a → b, inside the string, so b stays."))
                : (swings ? tr("p = {0} is right of a → b, outside the string, so swing out to it.")
                          : tr("p = {0} is right of a → b, inside the string, so b stays."));
        return {swings ? stage::Swing : stage::Measure, sentence(pattern, text(now.p)),
                valuesOf(now)};
    }

    Figure draw(const HullMoment& now) const override {
        Figure figure{{mark::Line{{now.stack.begin(), now.stack.end()}, {hullInk}}}};
        if (!now.turn) {
            const bool isCorner = now.event == Event::Corner;
            figure.add(
                mark::Arrow{now.a, now.p, {isCorner ? hullInk : Ink::Highlight, Weight::Bold}});
            figure.append(sketch::named(now.a, "a", hullInk, now.a - now.p));
            figure.append(
                sketch::named(now.p, isCorner ? "b" : "p", Ink::Highlight, now.p - now.a));
            return figure;
        }
        const bool swings = now.event == Event::Swing;
        figure.add(mark::HalfPlane{now.a, quarterTurn(now.a - now.b), Ink::Vermilion, 0.07});
        figure.add(mark::Arrow{now.a, now.b, {hullInk, Weight::Thin}});
        figure.add(mark::Line{{now.a, now.p},
                              swings ? Stroke{Ink::Highlight, Weight::Bold}
                                     : Stroke{Ink::Muted, Weight::Thin, Dash::Dashed}});
        figure.append(turnFigure(now, hullInk));
        return figure;
    }
};

} // namespace

std::unique_ptr<Trace> giftWrapTrace(const Subject& subject) {
    return std::make_unique<GiftWrapTrace>(subject);
}

} // namespace chalkline
