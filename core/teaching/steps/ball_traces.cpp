#include "core/analysis/first_contact.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/physics/frame_motion.h"
#include "core/teaching/ball_figures.h"
#include "core/teaching/ball_text.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/worked_trace.h"
#include "core/text/words.h"

namespace chalkline {
namespace {

/// Every method has six steps, one to a line: the start, the frames in which nothing happens, the
/// test that finds a wall, the normal, the new velocity, and the end of that frame.
class BallStory {
public:
    BallStory(const Subject& subject, BallMethod method, FirstContact contact)
        : m_ball(*subject.objects[0]), m_name(briefName(m_ball)), m_method(method),
          m_framesPerSecond(subject.framesPerSecond), m_notation(subject.notation),
          m_found(std::move(contact)), m_radius(m_found.before.radius), m_ink(inkOfObject(m_ball)),
          m_trace(std::make_unique<WorkedTrace>(
              std::initializer_list<const char*>{trLater("frame"), trLater("at"), "v", "n"},
              Work{.frames = m_found.frames})) {}

    std::unique_ptr<Trace> tell() {
        sayStart();
        sayApproach();
        if (m_found.impact) {
            if (isRim())
                sayRim();
            else if (m_method == BallMethod::LeadingPoint)
                sayLeadingPoint();
            else if (m_method == BallMethod::PushOut)
                sayPushOut();
            else
                sayTimeOfImpact();
            sayResponse();
            sayEnd();
            m_trace->closeIn(Box{impact().centre, impact().centre}.grown(2 * m_radius));
        }
        const bool tunnels = m_found.throughWall.has_value();
        m_trace->conclude(BallResult{m_ball.name, m_found.after},
                          tunnels                      ? tr("Tunnels")
                          : !m_found.impact            ? tr("No hit")
                          : impact().outgoing.isZero() ? tr("Stops")
                                                       : tr("Bounces"),
                          tunnels ? Ink::Vermilion : Ink::Black);
        return std::move(m_trace);
    }

private:
    using Lifetime = WorkedTrace::Lifetime;

    const Impact& impact() const { return *m_found.impact; }
    bool isRim() const {
        return m_method == BallMethod::RimAdd || m_method == BallMethod::RimReplace;
    }
    mark::Disc ballAt(Vec2 centre, Dash dash = Dash::Solid) const {
        return outlineOf({centre, {}, m_radius}, m_ink, dash);
    }

    void set(const char* name, Vec2 value) {
        m_trace->set({name, showMeasured(value, m_notation).alone(), value});
    }
    void say(int line, std::string text, Figure figure, Lifetime lifetime = Lifetime::Stays) {
        m_trace->say(line, std::move(text), construct::still(std::move(figure)), lifetime);
    }

    void sayStart() {
        const Ball& ball = *m_ball.as<Ball>();
        m_trace->set(Value::whole("frame", 0));
        set("at", ball.at);
        set("v", ball.velocity);
        say(1,
            sentence(m_method == BallMethod::Swept
                         ? tr("{0} follows its exact path, whatever the frames.")
                         : tr("{0} is tested {1} times a second."),
                     m_name, shortestText(m_framesPerSecond)),
            {{ballAt(ball.at)}});
    }

    std::string approachText(std::size_t quietFrames) const {
        if (quietFrames == 0)
            return sentence(tr("{0} is so near a wall that the first frame finds it."), m_name);
        if (m_found.throughWall)
            return trCounted("In {0} frame no test finds a wall, yet {1} goes through one.",
                             "In {0} frames no test finds a wall, yet {1} goes through one.",
                             quietFrames, m_name);
        if (m_found.impact)
            return trCounted("For {0} frame nothing is hit.", "For {0} frames nothing is hit.",
                             quietFrames);
        return trCounted("In 10 seconds, {0} frame, {1} hits nothing.",
                         "In 10 seconds, {0} frames, {1} hits nothing.", quietFrames, m_name);
    }

    void sayApproach() {
        const std::size_t quiet = m_found.frames - (m_found.impact ? 1 : 0);
        const Ball& ball = m_found.impact ? m_found.before : m_found.after.ball;
        m_trace->set(Value::whole("frame", static_cast<std::int64_t>(quiet)));
        set("at", ball.at);
        set("v", ball.velocity);
        Figure figure = pathFigure(m_found.approach.pieces, {m_ink, Weight::Thin, Dash::Dashed});
        figure.add(ballAt(ball.at, Dash::Dashed));

        if (const auto& jump = m_found.throughWall; jump && quiet > 0) {
            figure.add(mark::Line{{jump->from, jump->to}, {Ink::Vermilion, Weight::Bold}});
            figure.add(Label{
                jump->to, tr("through the wall"), Ink::Vermilion, {1, 0}, Label::Role::Value});
        }
        say(2, approachText(quiet), std::move(figure));
        m_trace->set(Value::whole("frame", static_cast<std::int64_t>(m_found.frames)));
        if (m_found.impact)
            set("v", impact().incoming);
    }

    void sayRim() {
        set("at", m_found.testedAt);
        Figure samples{{ballAt(m_found.testedAt)}};
        for (const Vec2 point : m_found.rimInside)
            samples.add(mark::Dot{point, Ink::Highlight, mark::Dot::Look::Halo, 3});
        say(3,
            trCounted("Now {0} of the {1} points of the rim is in the terrain.",
                      "Now {0} of the {1} points of the rim are in the terrain.",
                      m_found.rimInside.size(), groupedText(RimMotion::sampleCount)),
            std::move(samples));
        set("n", -impact().normal);
        say(4,
            sentence(tr("Their mean is {0}, and n points there from the centre."),
                     showMeasured(impact().point, m_notation).alone()),
            {{mark::Pointer{m_found.testedAt, -impact().normal, {Ink::Highlight}, 64},
              mark::Dot{impact().point, Ink::Highlight, mark::Dot::Look::Solid, 4}},
             {Label{m_found.testedAt, "n", Ink::Highlight, -impact().normal, Label::Role::Value, 64,
                    30}}});
    }

    void sayLeadingPoint() {
        const auto [from, to] = m_found.leadingPath;
        say(3,
            sentence(tr("The point of the rim nearest to the wall's line is {0}."),
                     showMeasured(from, m_notation).alone()),
            {{mark::Arrow{from, to, {Ink::Highlight}},
              mark::Dot{from, Ink::Highlight, mark::Dot::Look::Hollow, 4}},
             {Label{from, tr("leading point"), Ink::Highlight, -impact().normal,
                    Label::Role::Value}}},
            Lifetime::Passes);
        sayNormal(sentence(tr("{0}% into its sweep, it meets the wall at {1}."),
                           fixedText(100 * m_found.fraction, 0),
                           showMeasured(impact().point, m_notation).alone()));
    }

    void sayPushOut() {
        const Wall& wall = m_found.wall;
        const Stroke border{Ink::Muted, Weight::Thin, Dash::Dashed};
        const Vec2 out = impact().normal;
        set("at", m_found.testedAt);
        say(3,
            sentence(byPart(tr("It is in the start region, so the closest point is {0}."),
                            tr("It is in the side region, so the closest point is {0}."),
                            tr("It is in the end region, so the closest point is {0}.")),
                     showMeasured(impact().point, m_notation).alone()),
            {{mark::HalfPlane{wall.segment.from, -wall.along, Ink::Green, 0.08},
              mark::HalfPlane{wall.segment.to, wall.along, Ink::Purple, 0.08},
              mark::Guide{wall.segment.from, wall.normal(), mark::Guide::Extent::BothWays, border},
              mark::Guide{wall.segment.to, wall.normal(), mark::Guide::Extent::BothWays, border},
              ballAt(m_found.testedAt),
              mark::Line{{m_found.testedAt, impact().point}, {Ink::Highlight}},
              mark::Dot{impact().point, Ink::Highlight, mark::Dot::Look::Solid, 4}},
             {Label{wall.segment.from, tr("start"), Ink::Green, -wall.along, Label::Role::Value, 14,
                    60},
              Label{lerp(wall.segment.from, wall.segment.to, 0.5), tr("side"), Ink::Muted, -out,
                    Label::Role::Value, 14, 60},
              Label{wall.segment.to, tr("end"), Ink::Purple, wall.along, Label::Role::Value, 14,
                    60}}},
            Lifetime::Passes);
        sayNormal(sentence(tr("The ball overlaps the wall by {0}, and is pushed out along n."),
                           showComputed(m_found.depth, m_notation).alone()));
    }

    void sayTimeOfImpact() {
        set("at", impact().centre);
        const auto [from, to] = m_found.wall.segment;
        const Vec2 offset = m_found.wall.normal() * m_radius;
        const Stroke reach{Ink::Highlight, Weight::Thin, Dash::Dashed};
        say(3,
            sentence(byPart(tr("It is one radius from a wall's start at t {0} s."),
                            tr("It is one radius from a wall's side at t {0} s."),
                            tr("It is one radius from a wall's end at t {0} s.")),
                     showComputed(impact().time, m_notation).related()),
            {{mark::Line{{from + offset, to + offset}, reach},
              mark::Line{{from - offset, to - offset}, reach},
              mark::Disc{from, m_radius, Ink::Highlight, 0, reach},
              mark::Disc{to, m_radius, Ink::Highlight, 0, reach},
              mark::Dot{impact().centre, Ink::Highlight, mark::Dot::Look::Solid, 4}}},
            Lifetime::Passes);
        sayNormal(sentence(tr("It is moved to that moment, when it touches at {0}."),
                           showMeasured(impact().point, m_notation).alone()));
    }

    void sayNormal(std::string text) {
        set("at", impact().centre);
        set("n", impact().normal);
        Figure figure = normalFigure(impact());
        figure.add(ballAt(impact().centre));
        say(4, std::move(text), std::move(figure));
    }

    void sayResponse() {
        std::string_view pattern = tr("The part across the wall is reversed, so v {0}.");
        if (isRim())
            pattern = m_method == BallMethod::RimAdd
                          ? tr("A kick as large as the speed is added, so v {0}.")
                          : tr("It is sent straight back along n, so v {0}.");
        else if (impact().surface != Surface{})
            pattern = tr("With bounce {1} and slide {2}, v {0}.");
        set("v", impact().outgoing);
        Figure figure = splitFigure(impact(), m_radius);
        figure.append(outgoingFigure(impact(), m_radius));
        say(5,
            sentence(pattern, showMeasured(impact().outgoing, m_notation).related(),
                     showMeasured(impact().surface.bounce, m_notation).alone(),
                     showMeasured(impact().surface.slide, m_notation).alone()),
            std::move(figure));
    }

    void sayEnd() {
        const Ball& ball = m_found.after.ball;
        set("at", ball.at);
        set("v", ball.velocity);
        say(6,
            sentence(m_found.after.bounces > 1
                         ? tr("It bounces again, and the frame ends with {0} at {1}.")
                         : tr("The frame ends with {0} at {1}, at speed {2}."),
                     m_name, showMeasured(ball.at, m_notation).alone(),
                     showMeasured(length(ball.velocity), m_notation).alone()),
            {{mark::Disc{ball.at, m_radius, m_ink, 0.2}}});
    }

    const char* byPart(const char* start, const char* side, const char* end) const {
        const WallPart part = impact().part;
        return part == WallPart::Side ? side : part == WallPart::Start ? start : end;
    }

    const Object& m_ball;
    std::string m_name;
    BallMethod m_method;
    double m_framesPerSecond;
    Notation m_notation;
    FirstContact m_found;
    double m_radius;
    Ink m_ink;
    std::unique_ptr<WorkedTrace> m_trace;
};

template <BallMethod Method>
std::unique_ptr<Trace> traceBall(const Subject& subject) {
    auto contact =
        findFirstContact(subject.scene, *subject.objects[0], Method, subject.framesPerSecond);
    if (contact)
        return BallStory(subject, Method, std::move(*contact)).tell();
    auto trace = std::make_unique<WorkedTrace>(std::initializer_list<const char*>{}, Work{});
    trace->say(1, sentence(tr("{0} is at its start."), briefName(*subject.objects[0])));
    trace->giveUp(2, sentence(tr("It cannot be followed: {0}."), contact.error().cause), {});
    return trace;
}

template <BallMethod Method>
Algorithm ballEntry(std::vector<std::string_view> pseudocode) {
    return {idOf(Method), titleOf(Method), Question::Bounce, std::move(pseudocode),
            traceBall<Method>};
}

} // namespace

Algorithm entry::rimAdd() {
    return ballEntry<BallMethod::RimAdd>(
        {tr("each frame"), tr("  move by v·dt"), tr("  test 360 rim points"),
         tr("  n = towards their mean"), "  v = v − n·|v|", tr("next frame")});
}

Algorithm entry::rimReplace() {
    return ballEntry<BallMethod::RimReplace>(
        {tr("each frame"), tr("  move by v·dt"), tr("  test 360 rim points"),
         tr("  n = towards their mean"), tr("  v = −n·|v|·bounce"), tr("next frame")});
}

Algorithm entry::leadingPoint() {
    return ballEntry<BallMethod::LeadingPoint>(
        {tr("each frame"), tr("  for each wall ahead"), tr("  find the leading point"),
         tr("  sweep it by v·dt"), tr("  bounce at the first hit"), tr("use the time left")});
}

Algorithm entry::pushOut() {
    return ballEntry<BallMethod::PushOut>(
        {tr("each frame"), tr("  move by v·dt"), tr("  find the closest point"),
         tr("  on overlap, push out"), tr("  bounce by projection"), tr("next frame")});
}

Algorithm entry::swept() {
    return ballEntry<BallMethod::Swept>({tr("while time is left"), tr("  for each side and end"),
                                         tr("  t = time of impact"), tr("  move to the least t"),
                                         tr("  bounce by projection"), tr("use the time left")});
}

} // namespace chalkline
