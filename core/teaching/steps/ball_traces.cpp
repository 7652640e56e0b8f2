#include "core/analysis/first_contact.h"
#include "core/numbers/number_text.h"
#include "core/physics/frame_motion.h"
#include "core/teaching/ball_figures.h"
#include "core/teaching/ball_text.h"
#include "core/teaching/object_figure.h"
#include "core/teaching/steps/worked_trace.h"

namespace chalkline {
namespace {

/// Every method has six steps, one to a line: the start, the frames in which nothing happens, the
/// test that finds a wall, the normal, the new velocity, and the end of that frame.
class BallStory {
public:
    BallStory(const Subject& subject, BallMethod method, FirstContact contact)
        : m_ball(*subject.objects[0]), m_name(briefName(m_ball)), m_method(method),
          m_framesPerSecond(subject.framesPerSecond), m_found(std::move(contact)),
          m_radius(m_found.before.radius), m_ink(inkOf(m_ball.colour)),
          m_trace(std::make_unique<WorkedTrace>(
              std::initializer_list<const char*>{"frame", "at", "v", "n"},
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
                          tunnels                      ? "Tunnels"
                          : !m_found.impact            ? "No hit"
                          : impact().outgoing.isZero() ? "Stops"
                                                       : "Bounces",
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
        m_trace->set({name, showMeasured(value).alone(), value});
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
                         ? "{0} follows its exact path, whatever the frames."
                         : "{0} is tested {1} times a second.",
                     m_name, shortestText(m_framesPerSecond)),
            {{ballAt(ball.at)}});
    }

    void sayApproach() {
        const std::size_t quiet = m_found.frames - (m_found.impact ? 1 : 0);
        const Ball& ball = m_found.impact ? m_found.before : m_found.after.ball;
        m_trace->set(Value::whole("frame", static_cast<std::int64_t>(quiet)));
        set("at", ball.at);
        set("v", ball.velocity);
        Figure figure = pathFigure(m_found.approach.pieces, {m_ink, Weight::Thin, Dash::Dashed});
        figure.add(ballAt(ball.at, Dash::Dashed));

        std::string_view pattern =
            m_found.impact ? "For {1} nothing is hit." : "In 10 seconds, {1}, {0} hits nothing.";
        if (quiet == 0) {
            pattern = "{0} is so near a wall that the first frame finds it.";
        } else if (const auto& jump = m_found.throughWall) {
            pattern = "In {1} no test finds a wall, yet {0} goes through one.";
            figure.add(mark::Line{{jump->from, jump->to}, {Ink::Vermilion, Weight::Bold}});
            figure.add(
                Label{jump->to, "through the wall", Ink::Vermilion, {1, 0}, Label::Role::Value});
        }
        say(2, sentence(pattern, m_name, counted(quiet, "frame", "frames")), std::move(figure));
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
            sentence("Now {0} of the {1} points of the rim {2} in the terrain.",
                     groupedText(m_found.rimInside.size()), groupedText(RimMotion::sampleCount),
                     m_found.rimInside.size() == 1 ? "is" : "are"),
            std::move(samples));
        set("n", -impact().normal);
        say(4,
            sentence("Their mean is {0}, and n points there from the centre.",
                     showMeasured(impact().point).alone()),
            {{mark::Pointer{m_found.testedAt, -impact().normal, {Ink::Highlight}, 64},
              mark::Dot{impact().point, Ink::Highlight, mark::Dot::Look::Solid, 4}},
             {Label{m_found.testedAt, "n", Ink::Highlight, -impact().normal, Label::Role::Value, 64,
                    30}}});
    }

    void sayLeadingPoint() {
        const auto [from, to] = m_found.leadingPath;
        say(3,
            sentence("The point of the rim nearest to the wall's line is {0}.",
                     showMeasured(from).alone()),
            {{mark::Arrow{from, to, {Ink::Highlight}},
              mark::Dot{from, Ink::Highlight, mark::Dot::Look::Hollow, 4}},
             {Label{from, "leading point", Ink::Highlight, -impact().normal, Label::Role::Value}}},
            Lifetime::Passes);
        sayNormal(sentence("{0}% into its sweep, it meets the wall at {1}.",
                           fixedText(100 * m_found.fraction, 0),
                           showMeasured(impact().point).alone()));
    }

    void sayPushOut() {
        const Wall& wall = m_found.wall;
        const Stroke border{Ink::Muted, Weight::Thin, Dash::Dashed};
        const Vec2 out = impact().normal;
        set("at", m_found.testedAt);
        say(3,
            sentence("It is in the {0} region, so the closest point is {1}.",
                     partName(impact().part), showMeasured(impact().point).alone()),
            {{mark::HalfPlane{wall.segment.from, -wall.along, Ink::Green, 0.08},
              mark::HalfPlane{wall.segment.to, wall.along, Ink::Purple, 0.08},
              mark::Guide{wall.segment.from, wall.normal(), mark::Guide::Extent::BothWays, border},
              mark::Guide{wall.segment.to, wall.normal(), mark::Guide::Extent::BothWays, border},
              ballAt(m_found.testedAt),
              mark::Line{{m_found.testedAt, impact().point}, {Ink::Highlight}},
              mark::Dot{impact().point, Ink::Highlight, mark::Dot::Look::Solid, 4}},
             {Label{wall.segment.from, "start", Ink::Green, -wall.along, Label::Role::Value, 14,
                    60},
              Label{lerp(wall.segment.from, wall.segment.to, 0.5), "side", Ink::Muted, -out,
                    Label::Role::Value, 14, 60},
              Label{wall.segment.to, "end", Ink::Purple, wall.along, Label::Role::Value, 14, 60}}},
            Lifetime::Passes);
        sayNormal(sentence("The ball overlaps the wall by {0}, and is pushed out along n.",
                           showComputed(m_found.depth).alone()));
    }

    void sayTimeOfImpact() {
        set("at", impact().centre);
        const auto [from, to] = m_found.wall.segment;
        const Vec2 offset = m_found.wall.normal() * m_radius;
        const Stroke reach{Ink::Highlight, Weight::Thin, Dash::Dashed};
        say(3,
            sentence("It is one radius from a wall's {0} at t {1} s.", partName(impact().part),
                     showComputed(impact().time).related()),
            {{mark::Line{{from + offset, to + offset}, reach},
              mark::Line{{from - offset, to - offset}, reach},
              mark::Disc{from, m_radius, Ink::Highlight, 0, reach},
              mark::Disc{to, m_radius, Ink::Highlight, 0, reach},
              mark::Dot{impact().centre, Ink::Highlight, mark::Dot::Look::Solid, 4}}},
            Lifetime::Passes);
        sayNormal(sentence("It is moved to that moment, when it touches at {0}.",
                           showMeasured(impact().point).alone()));
    }

    void sayNormal(std::string text) {
        set("at", impact().centre);
        set("n", impact().normal);
        Figure figure = normalFigure(impact());
        figure.add(ballAt(impact().centre));
        say(4, std::move(text), std::move(figure));
    }

    void sayResponse() {
        std::string_view pattern = "The part across the wall is reversed, so v {0}.";
        if (isRim())
            pattern = m_method == BallMethod::RimAdd
                          ? "A kick as large as the speed is added, so v {0}."
                          : "It is sent straight back along n, so v {0}.";
        else if (impact().surface != Surface{})
            pattern = "With bounce {1} and slide {2}, v {0}.";
        set("v", impact().outgoing);
        Figure figure = splitFigure(impact(), m_radius);
        figure.append(outgoingFigure(impact(), m_radius));
        say(5,
            sentence(pattern, showMeasured(impact().outgoing).related(),
                     showMeasured(impact().surface.bounce).alone(),
                     showMeasured(impact().surface.slide).alone()),
            std::move(figure));
    }

    void sayEnd() {
        const Ball& ball = m_found.after.ball;
        set("at", ball.at);
        set("v", ball.velocity);
        say(6,
            sentence(
                m_found.after.bounces > 1 ? "It bounces again, and the frame ends with {0} at {1}."
                                          : "The frame ends with {0} at {1}, at speed {2}.",
                m_name, showMeasured(ball.at).alone(), showMeasured(length(ball.velocity)).alone()),
            {{mark::Disc{ball.at, m_radius, m_ink, 0.2}}});
    }

    static std::string_view partName(WallPart part) {
        return part == WallPart::Side ? "side" : part == WallPart::Start ? "start" : "end";
    }

    const Object& m_ball;
    std::string m_name;
    BallMethod m_method;
    double m_framesPerSecond;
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
    trace->say(1, sentence("{0} is at its start.", briefName(*subject.objects[0])));
    trace->giveUp(2, sentence("It cannot be followed: {0}.", contact.error().cause), {});
    return trace;
}

template <BallMethod Method>
Algorithm ballEntry(std::vector<std::string_view> pseudocode) {
    return {idOf(Method), titleOf(Method), Question::Bounce, std::move(pseudocode),
            traceBall<Method>};
}

} // namespace

Algorithm entry::rimAdd() {
    return ballEntry<BallMethod::RimAdd>({"each frame", "  move by v·dt", "  test 360 rim points",
                                          "  n = towards their mean", "  v = v − n·|v|",
                                          "next frame"});
}

Algorithm entry::rimReplace() {
    return ballEntry<BallMethod::RimReplace>({"each frame", "  move by v·dt",
                                              "  test 360 rim points", "  n = towards their mean",
                                              "  v = −n·|v|·bounce", "next frame"});
}

Algorithm entry::leadingPoint() {
    return ballEntry<BallMethod::LeadingPoint>({"each frame", "  for each wall ahead",
                                                "  find the leading point", "  sweep it by v·dt",
                                                "  bounce at the first hit", "use the time left"});
}

Algorithm entry::pushOut() {
    return ballEntry<BallMethod::PushOut>({"each frame", "  move by v·dt",
                                           "  find the closest point", "  on overlap, push out",
                                           "  bounce by projection", "next frame"});
}

Algorithm entry::swept() {
    return ballEntry<BallMethod::Swept>({"while time is left", "  for each side and end",
                                         "  t = time of impact", "  move to the least t",
                                         "  bounce by projection", "use the time left"});
}

} // namespace chalkline
