#include "core/geometry/vector_math.h"

#include "core/numbers/surd.h"

#include <algorithm>

namespace chalkline {

namespace {

/// `v` scaled so that its longer component is ±1, which keeps tiny vectors from underflowing.
Vec2 atUnitScale(const ExactVec2& v) {
    return rounded(v / std::max(v.x.abs(), v.y.abs()));
}

/// The direction of `v` (not zero) in degrees, counted from the eighth of a turn `firstOctant`.
/// The octant is decided exactly, so that rounding cannot carry the angle onto or over its edge.
double degreesOf(const ExactVec2& v, int firstOctant) {
    int octant = 0;
    ExactVec2 turned = v;
    for (; turned.x.sign() <= 0 || turned.y.sign() < 0; octant += 2)
        turned = rightNormal(turned, YAxis::Up);
    if (turned.y >= turned.x)
        ++octant;
    if (octant >= firstOctant + 8)
        octant -= 8;

    const double low = 45.0 * octant;
    const double high = low + 45;
    if (turned.y.isZero() || turned.x == turned.y)
        return low;
    const Vec2 scaled = atUnitScale(v);
    double degrees = Angle::fromRadians(std::atan2(scaled.y, scaled.x)).degrees();
    degrees += 360 * std::round((low - degrees) / 360);
    return std::clamp(degrees, std::nextafter(low, high), std::nextafter(high, low));
}

} // namespace

double magnitude(const ExactVec2& v) {
    return approximateRoot(dot(v, v));
}

std::optional<Angle> direction(const ExactVec2& v) {
    if (v.isZero())
        return std::nullopt;
    return Angle::fromDegrees(degreesOf(v, 0));
}

std::optional<Angle> signedAngle(const ExactVec2& a, const ExactVec2& b) {
    if (a.isZero() || b.isZero())
        return std::nullopt;
    const double degrees = degreesOf({dot(a, b), cross(a, b)}, -4);
    return Angle::fromDegrees(degrees == -180 ? 180 : degrees);
}

std::optional<Angle> angleBetween(const ExactVec2& a, const ExactVec2& b) {
    const auto turn = signedAngle(a, b);
    if (!turn)
        return std::nullopt;
    return Angle::fromDegrees(std::abs(turn->degrees()));
}

std::optional<Vec2> normalized(const ExactVec2& v) {
    if (v.isZero())
        return std::nullopt;
    if (const auto size = dot(v, v).exactRoot())
        return rounded(v / *size);
    const Vec2 scaled = atUnitScale(v);
    return scaled / length(scaled);
}

ExactVec2 leftNormal(const ExactVec2& v, YAxis yAxis) {
    return yAxis == YAxis::Up ? ExactVec2{-v.y, v.x} : ExactVec2{v.y, -v.x};
}

ExactVec2 rightNormal(const ExactVec2& v, YAxis yAxis) {
    return -leftNormal(v, yAxis);
}

Vec2 rotated(const ExactVec2& v, Angle angle) {
    const auto [cosine, sine] = exact(angle.unitVector());
    return rounded({v.x * cosine - v.y * sine, v.x * sine + v.y * cosine});
}

std::optional<ExactVec2> projection(const ExactVec2& v, const ExactVec2& onto) {
    if (onto.isZero())
        return std::nullopt;
    return onto * (dot(v, onto) / dot(onto, onto));
}

std::optional<ExactVec2> reflection(const ExactVec2& v, const ExactVec2& normal) {
    const auto across = projection(v, normal);
    if (!across)
        return std::nullopt;
    return v - *across * 2;
}

} // namespace chalkline
