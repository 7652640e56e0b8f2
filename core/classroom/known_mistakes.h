#pragma once

#include "core/classroom/exercise.h"

/// What students are known to answer in place of each operation's result. Practice and a teacher's
/// own questions are both diagnosed from these.
namespace chalkline::mistakes {

using List = std::vector<Mistake>;

/// An operand, and what the explanations call it.
struct Named {
    Vec2 value;
    std::string name;
};

List ofComponents(Vec2 answer, bool isFromBearing);
List ofLength(Vec2 u);
/// The vectors of these three must not be zero.
List ofDirection(const Named& u, bool isSigned);
List ofBearing(Vec2 course);
List ofUnitVector(const Named& u);
List ofMultiple(double k, Vec2 u);
List ofNormal(const Named& u, Vec2 normal, bool isLeft);
List ofSum(const Named& u, const Named& v);
List ofLengthOfSum(const Named& u, const Named& v);
List ofDifference(const Named& u, const Named& v);
List ofDotProduct(Vec2 u, Vec2 v);
List ofAngleBetween(double degrees);
List ofProjection(const Named& u, const Named& v);
List ofReflection(Vec2 u, Vec2 answer);
/// For the point that divides the way from `a` to `b` as m : n.
List ofRatio(const Named& a, Vec2 b, double m, double n);
List ofWeightOnSlope(double weight, double degrees, bool isAlong);
List ofEquilibrant(Vec2 resultant);
/// A matrix is given by its rows.
List ofMatrixImage(const std::string& matrix, Vec2 top, Vec2 bottom, const Named& u);
List ofDeterminant(Vec2 top, Vec2 bottom);
List ofPoint(Vec2 answer);

} // namespace chalkline::mistakes
