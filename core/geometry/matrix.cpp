#include "core/geometry/matrix.h"

#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"

namespace chalkline {

RealVec2 operator*(const RealMatrix& m, const RealVec2& v) {
    return m.first * v.x + m.second * v.y;
}

RealMatrix operator*(const RealMatrix& a, const RealMatrix& b) {
    return {a * b.first, a * b.second};
}

RealMatrix operator*(const RealMatrix& m, const Real& k) {
    return {m.first * k, m.second * k};
}

RealMatrix operator+(const RealMatrix& a, const RealMatrix& b) {
    return {a.first + b.first, a.second + b.second};
}

Real determinant(const RealMatrix& m) {
    return cross(m.first, m.second);
}

RealMatrix transposed(const RealMatrix& m) {
    return {{m.first.x, m.second.x}, {m.first.y, m.second.y}};
}

RealMatrix adjugate(const RealMatrix& m) {
    return {{m.second.y, -m.first.y}, {-m.second.x, m.first.x}};
}

std::optional<RealMatrix> inverse(const RealMatrix& m) {
    if (turnSign(m.first, m.second) == 0)
        return std::nullopt;
    return adjugate(m) * (1 / determinant(m));
}

bool keepsShapes(const RealMatrix& m) {
    return arePerpendicular(m.first, m.second) &&
           arePerpendicular(m.first + m.second, m.first - m.second);
}

} // namespace chalkline
