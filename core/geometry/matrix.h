#pragma once

#include "core/geometry/real_vec2.h"

#include <optional>

namespace chalkline {

/// A 2 × 2 matrix, as its columns: where it takes (1, 0) and (0, 1).
struct RealMatrix {
    RealVec2 first{1, 0};
    RealVec2 second{0, 1};

    bool operator==(const RealMatrix&) const = default;
};

RealVec2 operator*(const RealMatrix& m, const RealVec2& v);
/// `b` acts first.
RealMatrix operator*(const RealMatrix& a, const RealMatrix& b);
RealMatrix operator*(const RealMatrix& m, const Real& k);
RealMatrix operator+(const RealMatrix& a, const RealMatrix& b);

Real determinant(const RealMatrix& m);
RealMatrix transposed(const RealMatrix& m);
/// The inverse times the determinant.
RealMatrix adjugate(const RealMatrix& m);
/// None if the columns are parallel.
std::optional<RealMatrix> inverse(const RealMatrix& m);
/// Whether it keeps angles, and so takes circles to circles.
bool keepsShapes(const RealMatrix& m);

} // namespace chalkline
