#pragma once

#include <cmath>

namespace chalkline {

/// Which way +y points on the page. It changes the picture and the words left, right and
/// clockwise, but no coordinate.
enum class YAxis { Up, Down };

/// A position or a displacement. Each coordinate stands for its shortest decimal.
///
/// The operators here are plain floating point, for drawing and picking. Results that are shown
/// come from vector_math.h, and decisions from predicates.h.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr bool operator==(const Vec2&) const = default;
    constexpr bool isZero() const { return x == 0 && y == 0; }
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return {0 - a.x, 0 - a.y};
}
constexpr Vec2 operator*(Vec2 a, double k) {
    return {a.x * k, a.y * k};
}
constexpr Vec2 operator/(Vec2 a, double k) {
    return {a.x / k, a.y / k};
}

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a) {
    return std::hypot(a.x, a.y);
}

/// A quarter turn from +x towards +y.
constexpr Vec2 quarterTurn(Vec2 a) {
    return {0 - a.y, a.x};
}

/// The point a fraction t of the way from a to b.
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}

/// `a` at length 1, or `fallback` if it has no direction.
inline Vec2 unitOr(Vec2 a, Vec2 fallback) {
    if (a.isZero())
        return fallback;
    constexpr double lift = 0x1p100; // A subnormal length has too few digits to divide by.
    const double size = length(a);
    return std::isnormal(size) ? a / size : a * lift / length(a * lift);
}

} // namespace chalkline
