#include "core/classroom/slips.h"

#include "core/text/words.h"

namespace chalkline {

namespace {

struct SlipNames {
    std::string_view id;
    const char* title = "";
};

// NOLINTNEXTLINE(readability-function-size): it is a table, which the compiler checks is whole.
SlipNames namesOfSlip(Slip slip) {
    switch (slip) {
    case Slip::ComponentsAdded:
        return {"components-added", tr("Added the components")};
    case Slip::RootForgotten:
        return {"root-forgotten", tr("Forgot the square root")};
    case Slip::MagnitudesAdded:
        return {"magnitudes-added", tr("Added the lengths")};
    case Slip::PythagorasWithoutRightAngle:
        return {"pythagoras-without-right-angle", tr("Used Pythagoras with no right angle")};
    case Slip::TipToTip:
        return {"tip-to-tip", tr("Joined tip to tip")};
    case Slip::ResultantReversed:
        return {"resultant-reversed", tr("Reversed the resultant")};
    case Slip::SubtractionReversed:
        return {"subtraction-reversed", tr("Subtracted the wrong way round")};
    case Slip::SubtractionAsAddition:
        return {"subtraction-as-addition", tr("Added, and did not subtract")};
    case Slip::WrongQuadrant:
        return {"wrong-quadrant", tr("Took the wrong quadrant")};
    case Slip::SineAndCosineSwapped:
        return {"sine-and-cosine-swapped", tr("Swapped sine and cosine")};
    case Slip::OnesAsUnitVector:
        return {"ones-as-unit-vector", tr("Took (1, 1) for a unit vector")};
    case Slip::DividedBySquare:
        return {"divided-by-square", tr("Divided by the length squared")};
    case Slip::NegativeNotReversed:
        return {"negative-not-reversed", tr("Did not reverse a negative multiple")};
    case Slip::OneComponentScaled:
        return {"one-component-scaled", tr("Scaled only one component")};
    case Slip::DotAsVector:
        return {"dot-as-vector", tr("Gave the dot product as a vector")};
    case Slip::CrossForDot:
        return {"cross-for-dot", tr("Took the cross product for the dot")};
    case Slip::OuterAngle:
        return {"outer-angle", tr("Took the outer angle")};
    case Slip::NormalsSwapped:
        return {"normals-swapped", tr("Swapped left and right")};
    case Slip::SwappedOnly:
        return {"swapped-only", tr("Swapped x and y with no change of sign")};
    case Slip::ProjectedTheOtherWay:
        return {"projected-the-other-way", tr("Projected the other way")};
    case Slip::RejectionForProjection:
        return {"rejection-for-projection", tr("Took the part across for the part along")};
    case Slip::ReflectedStraightBack:
        return {"reflected-straight-back", tr("Sent the ball straight back")};
    case Slip::ReflectedAlongWall:
        return {"reflected-along-wall", tr("Reversed the part along the wall")};
    case Slip::CrossingsMiscounted:
        return {"crossings-miscounted", tr("Miscounted the crossings")};
    case Slip::CellsTruncated:
        return {"cells-truncated", tr("Rounded every cell down")};
    case Slip::CoordinatesSwapped:
        return {"coordinates-swapped", tr("Swapped the coordinates")};
    case Slip::NegativeDirection:
        return {"negative-direction", tr("Gave the direction the other way round")};
    case Slip::RatioReversed:
        return {"ratio-reversed", tr("Reversed the ratio")};
    case Slip::PartOverPart:
        return {"part-over-part", tr("Divided one part by the other")};
    case Slip::StartForgotten:
        return {"start-forgotten", tr("Forgot the starting point")};
    case Slip::ParametersForPoint:
        return {"parameters-for-point", tr("Gave the parameters for the point")};
    case Slip::ParameterInOtherLine:
        return {"parameter-in-other-line", tr("Put a parameter into the other line")};
    case Slip::BearingFromEast:
        return {"bearing-from-east", tr("Measured the bearing from east")};
    case Slip::BearingAnticlockwise:
        return {"bearing-anticlockwise", tr("Turned the bearing anticlockwise")};
    case Slip::BackBearing:
        return {"back-bearing", tr("Gave the back bearing")};
    case Slip::CalculatorInRadians:
        return {"calculator-in-radians", tr("Had the calculator in radians")};
    case Slip::RowsForColumns:
        return {"rows-for-columns", tr("Took columns for rows")};
    case Slip::DiagonalOnly:
        return {"diagonal-only", tr("Used only the diagonal")};
    case Slip::DeterminantAdded:
        return {"determinant-added", tr("Added the determinant's products")};
    case Slip::DeterminantReversed:
        return {"determinant-reversed", tr("Reversed the determinant")};
    case Slip::MiddleSignLost:
        return {"middle-sign-lost", tr("Lost the middle term's sign")};
    case Slip::CrossReversed:
        return {"cross-reversed", tr("Crossed in the wrong order")};
    case Slip::ComponentsMultiplied:
        return {"components-multiplied", tr("Multiplied matching components")};
    case Slip::DotForCross:
        return {"dot-for-cross", tr("Gave the dot product")};
    case Slip::HeightForgotten:
        return {"height-forgotten", tr("Left out z")};
    case Slip::NormalNotUnit:
        return {"normal-not-unit", tr("Did not divide by the normal's length")};
    case Slip::ConstantAdded:
        return {"constant-added", tr("Added the plane's constant")};
    case Slip::ParameterReversed:
        return {"parameter-reversed", tr("Reversed the parameter's sign")};
    case Slip::PushReversed:
        return {"push-reversed", tr("Pushed the other polygon")};
    case Slip::PushOnOtherAxis:
        return {"push-on-other-axis", tr("Pushed along an axis with more overlap")};
    case Slip::SidePointsCounted:
        return {"side-points-counted", tr("Counted points in the middle of a side")};
    case Slip::OutlineFilled:
        return {"outline-filled", tr("Filled the whole outline")};
    case Slip::OutlineLeftOut:
        return {"outline-left-out", tr("Left out the whole outline")};
    case Slip::ExitForEntry:
        return {"exit-for-entry", tr("Gave where it leaves")};
    case Slip::FirstLineForEntry:
        return {"first-line-for-entry", tr("Stopped at the first side's line")};
    case Slip::EndClamped:
        return {"end-clamped", tr("Clamped the end into the box")};
    case Slip::SpoiledEarsCounted:
        return {"spoiled-ears-counted", tr("Took every convex corner for an ear")};
    case Slip::ShadowAsLongAsWall:
        return {"shadow-as-long-as-wall", tr("Took the rays to be parallel")};
    case Slip::ShadowScaledByGap:
        return {"shadow-scaled-by-gap", tr("Measured from the floor, not from the light")};
    }
    return {};
}

} // namespace

std::string_view idOf(Slip slip) {
    return namesOfSlip(slip).id;
}

const char* titleOf(Slip slip) {
    return namesOfSlip(slip).title;
}

} // namespace chalkline
