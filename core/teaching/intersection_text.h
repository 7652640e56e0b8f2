#pragma once

#include "core/algorithms/intersection.h"
#include "core/drawing/figure.h"
#include "core/scene/object.h"
#include "core/teaching/notation.h"

/// What the Intersection panel and `report` say and draw. Objects here are segments.
namespace chalkline {

enum class IntersectionMethod { SlopeIntercept, Parametric, HugeSlope };

inline constexpr std::array allIntersectionMethods{IntersectionMethod::SlopeIntercept,
                                                   IntersectionMethod::Parametric,
                                                   IntersectionMethod::HugeSlope};

std::string_view titleOf(IntersectionMethod method);

/// "y = 2x − 1" or "x = 3".
std::string equationText(const LineEquation& line, const Notation& notation = {});

/// The equation of each, with a word if it is vertical or only a point.
std::array<std::string, 2> lineTexts(const Object& a, const Object& b,
                                     const Notation& notation = {});

/// One method's equations with the numbers filled in, and its answer.
struct IntersectionCard {
    static constexpr std::size_t lineCount = 4;

    std::array<std::string, lineCount> lines;
    Intersection result;
};

IntersectionCard intersectionCard(IntersectionMethod method, const Object& a, const Object& b,
                                  const Notation& notation = {});

/// "Meet at (1, 1/2)", "Overlap" or "Do not meet".
std::string verdictOf(const Intersection& intersection, const Notation& notation = {});
Ink inkOf(const Intersection& intersection);

/// The true answer as a sentence that names the case: parallel, overlapping and so on.
std::string describeIntersection(const Object& a, const Object& b, const Notation& notation = {});

/// Says which of the two is vertical. Empty if neither is.
std::string verticalRemark(const Object& a, const Object& b);

/// Where the lines meet, with faint extensions if that is off the segments, and a glow on both
/// segments if they touch.
Figure intersectionFigure(const Segment& a, const Segment& b);
Figure intersectionFigureOf(const ExactSegments& segments, const Notation& notation = {});

} // namespace chalkline
