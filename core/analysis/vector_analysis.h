#pragma once

#include "core/geometry/vector_math.h"
#include "core/numbers/surd.h"

namespace chalkline {

struct VectorMeasures {
    ExactVec2 components;
    double magnitude = 0;
    std::optional<Surd> exactMagnitude;
    std::optional<Angle> direction;
    std::optional<Vec2> unit;
    ExactVec2 leftNormal;
    ExactVec2 rightNormal;
};

struct PairMeasures {
    ExactVec2 sum;
    ExactVec2 difference; ///< a - b
    Rational dot;
    Rational cross;
    std::optional<Angle> angleBetween;
    std::optional<Angle> signedAngle;    ///< From a to b.
    std::optional<ExactVec2> projection; ///< Of a onto b.
};

VectorMeasures measureVector(const ExactVec2& v, YAxis yAxis);
PairMeasures measurePair(const ExactVec2& a, const ExactVec2& b);

} // namespace chalkline
