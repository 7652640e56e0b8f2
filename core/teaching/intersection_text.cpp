#include "core/teaching/intersection_text.h"

#include "core/analysis/exact_subjects.h"
#include "core/numbers/sentence.h"
#include "core/teaching/notation.h"
#include "core/teaching/object_figure.h"

namespace chalkline {
namespace {

bool isOnlyAPoint(const Object& segment) {
    return segment.as<Segment>()->from == segment.as<Segment>()->to;
}

/// "2x − 1".
Shown rightSide(const Rational& slope, const Rational& offset, const Notation& notation) {
    if (slope.isZero())
        return showFraction(offset, notation);
    const Shown m = showFraction(slope, notation);
    const Shown b = showFraction(offset.abs(), notation);
    std::string text = m.text.find('/') == std::string::npos ? m.text + "x" : "(" + m.text + ")x";
    if (slope.abs() == 1)
        text = slope.sign() > 0 ? "x" : "−x";
    if (!offset.isZero())
        text += (offset.sign() > 0 ? " + " : " − ") + b.text;
    return {text, m.isRounded || b.isRounded};
}

std::string lineText(const Object& segment, const LineEquation& line, bool needsLength,
                     const Notation& notation) {
    if (needsLength && isOnlyAPoint(segment))
        return tr("only a point");
    return line.slope ? equationText(line, notation)
                      : sentence(tr("{0}, vertical"), equationText(line, notation));
}

std::string lineOf(const Object& segment, const LineEquation& line, bool needsLength,
                   const Notation& notation) {
    return sentence("{0}: {1}", briefName(segment), lineText(segment, line, needsLength, notation));
}

IntersectionCard slopeCard(const SlopeWorking& working, const Object& a, const Object& b,
                           const Notation& notation) {
    const auto& [m1, b1] = working.first;
    const auto& [m2, b2] = working.second;
    const bool lacksLine = working.lines == Lines::Undefined;
    IntersectionCard card{{lineOf(a, working.first, lacksLine, notation),
                           lineOf(b, working.second, lacksLine, notation)},
                          working.result};
    if (lacksLine) {
        card.lines[2] = tr("no line, so no equation");
        card.lines[3] = tr("is the point on the other?");
    } else if (working.lines != Lines::Cross) {
        card.lines[2] = m1 ? tr("equal slopes") : tr("both vertical");
        card.lines[3] = working.lines == Lines::Same ? tr("the same line") : tr("parallel lines");
    } else {
        if (m1 && m2) {
            const Shown left = rightSide(*m1, b1, notation);
            const Shown right = rightSide(*m2, b2, notation);
            card.lines[2] =
                left.text + " " + Shown{right.text, left.isRounded || right.isRounded}.related();
        } else {
            card.lines[2] = sentence(tr("put x {0} into {1}"),
                                     showFraction(working.crossing.x, notation).related(),
                                     briefName(m1 ? a : b));
        }
        card.lines[3] =
            sentence("x {0}, y {1}", showFraction(working.crossing.x, notation).related(),
                     showFraction(working.crossing.y, notation).related());
    }
    return card;
}

IntersectionCard parametricCard(const Object& a, const Object& b, const Notation& notation) {
    const ParametricWorking working = parametricOf(segmentsOf(a, b));
    const auto line = [&](const Object& segment, const char* parameter, const ExactVec2& along) {
        return sentence("{0}: {1} + {2}{3}", briefName(segment),
                        showDecimal(segment.as<Segment>()->from, notation).alone(), parameter,
                        showDecimal(along, notation).text);
    };
    const auto quotient = [&](const char* parameter, const Rational& top, const Rational& value) {
        const Shown above = showDecimal(top, notation);
        const Shown below = showDecimal(working.denominator, notation);
        return sentence(tr("{0} {1} ÷ {2} {3}"), parameter,
                        Shown{above.text, above.isRounded || below.isRounded}.related(),
                        below.operand(), showFraction(value, notation).related());
    };
    IntersectionCard card{{line(a, "t", working.d), line(b, "u", working.e)}, working.result};
    if (working.lines == Lines::Cross) {
        card.lines[2] = quotient("t", working.tNumerator, working.t);
        card.lines[3] = quotient("u", working.uNumerator, working.u);
        return card;
    }
    card.lines[2] = sentence("{0} × {1} = 0", showDecimal(working.d, notation).text,
                             showDecimal(working.e, notation).text);
    card.lines[3] = working.lines == Lines::Undefined ? tr("one has no direction")
                    : working.lines == Lines::Same    ? tr("the same line")
                                                      : tr("parallel lines");
    return card;
}

bool isWithinSegment(const Rational& parameter) {
    return parameter >= 0 && parameter <= 1;
}

/// {0} and {1} are the names, and {2} is where they meet.
std::string_view casePattern(const ParametricWorking& working) {
    const bool meet = working.result.kind != Intersection::Kind::None;
    switch (working.lines) {
    case Lines::Undefined:
        if (working.d.isZero() && working.e.isZero())
            return meet ? tr("{0} and {1} have zero length, and are the same point.")
                        : tr("{0} and {1} have zero length, and are different points.");
        if (working.d.isZero())
            return meet ? tr("{0} has zero length, and lies on {1}.")
                        : tr("{0} has zero length, and is not on {1}.");
        return meet ? tr("{1} has zero length, and lies on {0}.")
                    : tr("{1} has zero length, and is not on {0}.");
    case Lines::Parallel:
        return tr("{0} and {1} are parallel, so they never meet.");
    case Lines::Same:
        if (working.result.kind == Intersection::Kind::Overlap)
            return tr("{0} and {1} lie on one line, and overlap from {2} to {3}.");
        return meet ? tr("{0} and {1} lie on one line, and touch end to end at {2}.")
                    : tr("{0} and {1} lie on one line, with a gap between them.");
    case Lines::Cross:
        break;
    }
    if (meet) {
        const bool isAtEnd = working.t.isWhole() || working.u.isWhole();
        return isAtEnd ? tr("{0} and {1} touch at {2}: an end counts as part of a segment.")
                       : tr("{0} and {1} cross at {2}.");
    }
    if (isWithinSegment(working.t) || isWithinSegment(working.u))
        return isWithinSegment(working.t)
                   ? tr("The lines meet at {2}, but that is beyond the end of {1}.")
                   : tr("The lines meet at {2}, but that is beyond the end of {0}.");
    return tr("The lines meet at {2}, but that is beyond the ends of both.");
}

} // namespace

std::string_view titleOf(IntersectionMethod method) {
    const std::array<std::string_view, allIntersectionMethods.size()> titles{
        tr("Slope-intercept"), tr("Parametric"), tr("Huge slope")};
    return titles.at(static_cast<std::size_t>(method));
}

std::string equationText(const LineEquation& line, const Notation& notation) {
    return line.slope ? "y " + rightSide(*line.slope, line.offset, notation).related()
                      : "x " + showFraction(line.offset, notation).related();
}

std::array<std::string, 2> lineTexts(const Object& a, const Object& b, const Notation& notation) {
    const SlopeWorking working = slopeInterceptOf(segmentsOf(a, b));
    const bool lacksLine = working.lines == Lines::Undefined;
    return {lineText(a, working.first, lacksLine, notation),
            lineText(b, working.second, lacksLine, notation)};
}

IntersectionCard intersectionCard(IntersectionMethod method, const Object& a, const Object& b,
                                  const Notation& notation) {
    if (method == IntersectionMethod::Parametric)
        return parametricCard(a, b, notation);
    return slopeCard(method == IntersectionMethod::HugeSlope
                         ? hugeSlope(*a.as<Segment>(), *b.as<Segment>())
                         : slopeInterceptOf(segmentsOf(a, b)),
                     a, b, notation);
}

std::string verdictOf(const Intersection& intersection, const Notation& notation) {
    if (intersection.kind == Intersection::Kind::Point)
        return sentence(tr("Meet at {0}"),
                        showFraction(intersection.shared.from, notation).alone());
    return intersection.kind == Intersection::Kind::Overlap ? tr("Overlap") : tr("Do not meet");
}

Ink inkOf(const Intersection& intersection) {
    return intersection.kind == Intersection::Kind::None ? Ink::Muted : Ink::Green;
}

std::string describeIntersection(const Object& a, const Object& b, const Notation& notation) {
    const ParametricWorking working = parametricOf(segmentsOf(a, b));
    const ExactSegment& shared = working.result.shared;
    return sentence(
        casePattern(working), briefName(a), briefName(b),
        showFraction(working.lines == Lines::Cross ? working.crossing : shared.from, notation)
            .alone(),
        showFraction(shared.to, notation).alone());
}

std::string verticalRemark(const Object& a, const Object& b) {
    const auto isVertical = [](const Object& segment) {
        return segment.as<Segment>()->from.x == segment.as<Segment>()->to.x &&
               !isOnlyAPoint(segment);
    };
    if (isVertical(a) && isVertical(b))
        return tr("Both are vertical, so neither has a slope.");
    if (!isVertical(a) && !isVertical(b))
        return {};
    return sentence(tr("{0} is vertical, so it has no slope."), briefName(isVertical(a) ? a : b));
}

Figure intersectionFigure(const Segment& a, const Segment& b) {
    return intersectionFigureOf({exactSegment(a), exactSegment(b)});
}

Figure intersectionFigureOf(const ExactSegments& segments, const Notation& notation) {
    const Segment a{rounded(segments.first.from), rounded(segments.first.to)};
    const Segment b{rounded(segments.second.from), rounded(segments.second.to)};
    const ParametricWorking working = parametricOf(segments);
    const Intersection& result = working.result;
    Figure figure;
    if (result.kind != Intersection::Kind::None) {
        for (const Segment& segment : {a, b})
            figure.add(mark::Line{{segment.from, segment.to},
                                  {Ink::Highlight, Weight::Glow, Dash::Solid, 0.3}});
        const Segment shared{rounded(result.shared.from), rounded(result.shared.to)};
        const bool isPoint = result.kind == Intersection::Kind::Point;
        figure.add(mark::Line{{shared.from, shared.to}, {Ink::Highlight, Weight::Bold}});
        for (const Vec2 end : {shared.from, shared.to})
            figure.add(mark::Dot{end, Ink::Highlight});
        figure.add(
            Label{lerp(shared.from, shared.to, 0.5),
                  isPoint ? showFraction(result.shared.from, notation).alone() : tr("overlap"),
                  Ink::Highlight,
                  {0, 1},
                  Label::Role::Value,
                  12});
        return figure;
    }

    const Stroke faint{Ink::Muted, Weight::Thin, Dash::Dashed, 0.6};
    if (working.lines == Lines::Parallel || working.lines == Lines::Same) {
        for (const Segment& segment : {a, b})
            figure.add(mark::Guide{segment.from,
                                   segment.to - segment.from,
                                   mark::Guide::Extent::BothWays,
                                   {Ink::Muted, Weight::Hairline, Dash::Dashed, 0.6}});
    } else if (working.lines == Lines::Cross && working.t.abs() < 1'000'000'000) {
        const Vec2 crossing = rounded(working.crossing);
        for (const auto& [segment, parameter] : {std::pair(a, working.t), std::pair(b, working.u)})
            if (!isWithinSegment(parameter))
                figure.add(
                    mark::Line{{parameter < 0 ? segment.from : segment.to, crossing}, faint});
        figure.add(mark::Dot{crossing, Ink::Muted, mark::Dot::Look::Hollow, 5});
        figure.add(Label{
            crossing,
            sentence(tr("lines meet at {0}"), showFraction(working.crossing, notation).alone()),
            Ink::Muted,
            {0, 1},
            Label::Role::Remark});
    }
    return figure;
}

} // namespace chalkline
