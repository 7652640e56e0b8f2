#include "core/geometry/real_vec2.h"

namespace chalkline {

namespace {

/// Gives `scaled`, which is `v` times `k`, what was known of `v`.
RealVec2 withKnown(RealVec2 scaled, const RealVec2& v, const Real& k) {
    if (v.knownLength && k.isExact())
        scaled.knownLength = *v.knownLength * k.abs();
    if (v.knownDegrees && !k.isZero())
        scaled.knownDegrees = *v.knownDegrees + (k.sign() < 0 ? 180 : 0);
    return scaled;
}

} // namespace

Vec2 rounded(const RealVec2& v) {
    return {v.x.toDouble(), v.y.toDouble()};
}

RealVec2 operator+(const RealVec2& a, const RealVec2& b) {
    return {a.x + b.x, a.y + b.y};
}

RealVec2 operator-(const RealVec2& a, const RealVec2& b) {
    return {a.x - b.x, a.y - b.y};
}

RealVec2 operator-(const RealVec2& a) {
    return a * -1;
}

RealVec2 operator*(const RealVec2& a, const Real& k) {
    return withKnown({a.x * k, a.y * k}, a, k);
}

RealVec2 operator/(const RealVec2& a, const Real& k) {
    RealVec2 quotient(a.x / k, a.y / k);
    if (a.knownLength || a.knownDegrees)
        return withKnown(std::move(quotient), a, 1 / k);
    return quotient;
}

} // namespace chalkline
