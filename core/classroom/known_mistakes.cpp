#include "core/classroom/known_mistakes.h"

#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <cmath>

namespace chalkline::mistakes {

namespace {

double headingOf(Vec2 v) {
    return direction(exact(v))->degrees();
}

Mistake rootForgotten(Vec2 u) {
    return {Slip::RootForgotten, dot(u, u),
            tr("That is the length squared. Take its square root.")};
}

} // namespace

List ofComponents(Vec2 answer, bool isFromBearing) {
    const auto [x, y] = answer;
    List all{{Slip::SineAndCosineSwapped, Vec2{y, x},
              isFromBearing ? tr("Sine and cosine are swapped. A bearing is measured from north, "
                                 "so x takes the sine and y the cosine.")
                            : tr("Sine and cosine are swapped. The angle is measured from the x "
                                 "axis, so x takes the cosine and y the sine.")}};
    for (const Vec2 signs : {Vec2{-1, 1}, Vec2{1, -1}, Vec2{-1, -1}})
        all.push_back({Slip::WrongQuadrant, Vec2{x * signs.x, y * signs.y},
                       tr("The sizes are right, but that is in the wrong quadrant. Left is "
                          "negative x, and down is negative y.")});
    return all;
}

List ofLength(Vec2 u) {
    return {{Slip::ComponentsAdded, std::abs(u.x) + std::abs(u.y),
             tr("That is the way round two sides of the triangle. The straight way is shorter: use "
                "Pythagoras.")},
            rootForgotten(u)};
}

List ofDirection(const Named& u, bool isSigned) {
    const auto [x, y] = u.value;
    List all;
    for (const Vec2 other : {Vec2{-x, y}, Vec2{x, -y}, Vec2{-x, -y}})
        all.push_back(
            {Slip::WrongQuadrant, headingOf(other),
             sentence(tr("That is as steep as {0}, but in the wrong quadrant. A calculator's atan "
                         "cannot see the signs of x and y, so sketch the arrow."),
                      u.name)});
    if (std::abs(x) != std::abs(y))
        all.push_back({Slip::SineAndCosineSwapped,
                       headingOf({std::copysign(y, x), std::copysign(x, y)}),
                       tr("x and y are swapped. The angle to the x axis has the tangent y ÷ x.")});
    for (const Mistake& mistake : List(all))
        if (const double degrees = std::get<double>(mistake.response); degrees > 180)
            all.push_back({mistake.slip, degrees - 360, mistake.explanation});
    if (y < 0)
        all.push_back({Slip::NegativeDirection, headingOf(u.value) - (isSigned ? 0 : 360),
                       isSigned ? tr("That is the long way round. Below the x axis the direction "
                                     "is negative, so take a whole turn away.")
                                : tr("That is the turn clockwise, as a calculator gives it. Here "
                                     "it is measured anticlockwise, so add a whole turn.")});
    return all;
}

List ofBearing(Vec2 course) {
    const double answer = std::fmod(450 - headingOf(course), 360);
    return {{Slip::BearingFromEast, headingOf(course),
             tr("That is measured anticlockwise from the x axis. A bearing starts at north, and "
                "turns clockwise.")},
            {Slip::BearingAnticlockwise, 360 - answer,
             tr("That turns anticlockwise from north. A bearing turns clockwise.")},
            {Slip::BackBearing, std::fmod(answer + 180, 360),
             tr("That is the bearing of the way back. Stand at the point that follows the word "
                "from.")}};
}

List ofUnitVector(const Named& u) {
    const Vec2 signs{std::copysign(1, u.value.x), std::copysign(1, u.value.y)};
    const std::string ones =
        sentence(tr("That goes 1 across and 1 up or down, so its length is √2. A unit vector has "
                    "length 1: divide {0} by its length."),
                 u.name);
    List all{{Slip::OnesAsUnitVector, signs, ones},
             {Slip::DividedBySquare, u.value / dot(u.value, u.value),
              tr("You divided by the length squared. Divide by the length itself.")}};
    if (signs != Vec2{1, 1})
        all.push_back({Slip::OnesAsUnitVector, Vec2{1, 1}, ones});
    return all;
}

List ofMultiple(double k, Vec2 u) {
    List all{
        {Slip::OneComponentScaled, Vec2{k * u.x, u.y},
         tr("Only x has been multiplied. Both components are, so the arrow stays on its line.")}};
    if (k < 0)
        all.push_back(
            {Slip::NegativeNotReversed, u * -k,
             tr("The length is right, but a negative multiple points the opposite way.")});
    return all;
}

List ofNormal(const Named& u, Vec2 normal, bool isLeft) {
    return {{Slip::NormalsSwapped, -normal,
             sentence(isLeft ? tr("That is the right normal. Walk along {0}: left is a quarter "
                                  "turn anticlockwise.")
                             : tr("That is the left normal. Walk along {0}: right is a quarter "
                                  "turn clockwise."),
                      u.name)},
            {Slip::SwappedOnly, Vec2{u.value.y, u.value.x},
             tr("Swapping x and y is only half of it. One of them must also change sign.")}};
}

List ofSum(const Named& u, const Named& v) {
    const std::string tipToTip =
        sentence(tr("That arrow joins tip to tip, which makes a difference. For a sum, slide {1} "
                    "until its tail is on the tip of {0}."),
                 u.name, v.name);
    return {{Slip::TipToTip, v.value - u.value, tipToTip},
            {Slip::TipToTip, u.value - v.value, tipToTip},
            {Slip::ResultantReversed, -(u.value + v.value),
             tr("That is the way back. The sum runs from the first tail to the last tip.")}};
}

List ofLengthOfSum(const Named& u, const Named& v) {
    return {{Slip::MagnitudesAdded, length(u.value) + length(v.value),
             tr("You added the lengths like numbers, which works only if both point the same way. "
                "Add the vectors first.")},
            {Slip::PythagorasWithoutRightAngle, std::hypot(length(u.value), length(v.value)),
             sentence(tr("You used Pythagoras on |{0}| and |{1}|, but they are not at a right "
                         "angle. Add the vectors first."),
                      u.name, v.name)},
            rootForgotten(u.value + v.value)};
}

List ofDifference(const Named& u, const Named& v) {
    return {{Slip::SubtractionReversed, v.value - u.value,
             sentence(tr("That is {1} − {0}. The order matters: for {0} − {1}, go along {0} and "
                         "then backwards along {1}."),
                      u.name, v.name)},
            {Slip::SubtractionAsAddition, u.value + v.value,
             sentence(tr("That is {0} + {1}. To subtract, turn {1} round before you add it."),
                      u.name, v.name)}};
}

List ofDotProduct(Vec2 u, Vec2 v) {
    return {{Slip::DotAsVector, Vec2{u.x * v.x, u.y * v.y},
             tr("Those are the right products, but a dot product is one number. Add them up.")},
            {Slip::CrossForDot, cross(u, v),
             tr("That is the cross product. For the dot product, multiply x by x and y by y, and "
                "add.")}};
}

List ofAngleBetween(double degrees) {
    return {{Slip::OuterAngle, 180 - degrees,
             tr("That is 180° minus the angle. Keep the sign of the dot product: a negative one "
                "means obtuse.")},
            {Slip::OuterAngle, 360 - degrees,
             tr("That is the long way round. The angle between two vectors is at most 180°.")}};
}

List ofProjection(const Named& u, const Named& v) {
    const double product = dot(u.value, v.value);
    return {
        {Slip::ProjectedTheOtherWay, u.value * (product / dot(u.value, u.value)),
         sentence(tr("That is {1} projected on {0}. The answer must lie on the line of {1}."),
                  u.name, v.name)},
        {Slip::RejectionForProjection, u.value - v.value * (product / dot(v.value, v.value)),
         sentence(tr("That is the part of {0} across {1}. The projection is the part along it."),
                  u.name, v.name)}};
}

List ofReflection(Vec2 u, Vec2 answer) {
    return {
        {Slip::ReflectedStraightBack, -u,
         tr("That sends the ball straight back. Only the part across the wall is reversed; the "
            "part along it is kept.")},
        {Slip::ReflectedAlongWall, -answer,
         tr("You reversed the part along the wall. It is the part across it that is reversed.")}};
}

List ofRatio(const Named& a, Vec2 b, double m, double n) {
    const Vec2 step = (b - a.value) / (m + n);
    return {
        {Slip::RatioReversed, a.value + step * n,
         sentence(tr("That has the parts the wrong way round. The first number of the ratio is the "
                     "part that starts at {0}."),
                  a.name)},
        {Slip::PartOverPart, a.value + (b - a.value) * (m / n),
         tr("You divided one part by the other. The fraction of the way is the first part over "
            "both parts together.")},
        {Slip::StartForgotten, step * m,
         sentence(tr("That is only the move from {0}. Add it to the position of {0}."), a.name)}};
}

List ofWeightOnSlope(double weight, double degrees, bool isAlong) {
    const Vec2 slope = Angle::fromDegrees(degrees).unitVector();
    return {{Slip::SineAndCosineSwapped, weight * (isAlong ? slope.x : slope.y),
             tr("Sine and cosine are swapped. On a flat floor none of the weight pulls along it, "
                "so that part takes the sine.")},
            {Slip::CalculatorInRadians, weight * (isAlong ? std::sin(degrees) : std::cos(degrees)),
             tr("Your calculator took the angle to be in radians. Set it to degrees.")}};
}

List ofEquilibrant(Vec2 resultant) {
    return {{Slip::ResultantReversed, resultant,
             tr("That is the resultant. The force that balances the others is its opposite, so "
                "that they all add up to zero.")}};
}

List ofMatrixImage(const std::string& matrix, Vec2 top, Vec2 bottom, const Named& u) {
    const auto [x, y] = u.value;
    return {
        {Slip::RowsForColumns, top * x + bottom * y,
         sentence(
             tr("You went down the columns. Each part of the answer is a row of {0} times {1}."),
             matrix, u.name)},
        {Slip::DiagonalOnly, Vec2{top.x * x, bottom.y * y},
         tr("You used only the diagonal. Each part of the answer needs both x and y.")}};
}

List ofDeterminant(Vec2 top, Vec2 bottom) {
    return {{Slip::DeterminantAdded, top.x * bottom.y + top.y * bottom.x,
             tr("You added the two products. The determinant is ad − bc.")},
            {Slip::DeterminantReversed, -cross(top, bottom),
             tr("That is bc − ad. Start with the diagonal from the top left.")}};
}

List ofPoint(Vec2 answer) {
    return {{Slip::CoordinatesSwapped, Vec2{answer.y, answer.x},
             tr("x and y are swapped. A point is written across first, and then up.")}};
}

} // namespace chalkline::mistakes
