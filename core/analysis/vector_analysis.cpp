#include "core/analysis/vector_analysis.h"

namespace chalkline {

VectorMeasures measureVector(const RealVec2& v, YAxis yAxis) {
    return {.components = v,
            .magnitude = magnitude(v),
            .direction = direction(v),
            .unit = normalized(v),
            .leftNormal = leftNormal(v, yAxis),
            .rightNormal = rightNormal(v, yAxis)};
}

PairMeasures measurePair(const RealVec2& a, const RealVec2& b) {
    return {.sum = a + b,
            .difference = a - b,
            .dot = dot(a, b),
            .cross = cross(a, b),
            .angleBetween = angleBetween(a, b),
            .signedAngle = signedAngle(a, b),
            .projection = projection(a, b)};
}

} // namespace chalkline
