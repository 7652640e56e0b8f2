#pragma once

#include "core/geometry/vector_math.h"

namespace chalkline {

struct VectorMeasures {
    RealVec2 components;
    Real magnitude;
    std::optional<Angle> direction;
    std::optional<RealVec2> unit;
    RealVec2 leftNormal;
    RealVec2 rightNormal;
};

struct PairMeasures {
    RealVec2 sum;
    RealVec2 difference; ///< a - b
    Real dot;
    Real cross;
    std::optional<Angle> angleBetween;
    std::optional<Angle> signedAngle;   ///< From a to b.
    std::optional<RealVec2> projection; ///< Of a onto b.
};

VectorMeasures measureVector(const RealVec2& v, YAxis yAxis);
PairMeasures measurePair(const RealVec2& a, const RealVec2& b);

} // namespace chalkline
