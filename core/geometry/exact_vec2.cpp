#include "core/geometry/exact_vec2.h"

namespace chalkline {

ExactVec2 ExactSegment::at(const Rational& t) const {
    return from + (to - from) * t;
}

ExactVec2 exact(Vec2 v) {
    return {Rational::fromDecimal(v.x), Rational::fromDecimal(v.y)};
}

ExactSegment exactSegment(const Segment& segment) {
    return {exact(segment.from), exact(segment.to)};
}

Vec2 rounded(const ExactVec2& v) {
    return {v.x.toDouble(), v.y.toDouble()};
}

ExactVec2 operator+(const ExactVec2& a, const ExactVec2& b) {
    return {a.x + b.x, a.y + b.y};
}

ExactVec2 operator-(const ExactVec2& a, const ExactVec2& b) {
    return {a.x - b.x, a.y - b.y};
}

ExactVec2 operator-(const ExactVec2& a) {
    return {-a.x, -a.y};
}

ExactVec2 operator*(const ExactVec2& a, const Rational& k) {
    return {a.x * k, a.y * k};
}

ExactVec2 operator/(const ExactVec2& a, const Rational& k) {
    return {a.x / k, a.y / k};
}

Rational dot(const ExactVec2& a, const ExactVec2& b) {
    return a.x * b.x + a.y * b.y;
}

Rational cross(const ExactVec2& a, const ExactVec2& b) {
    return a.x * b.y - a.y * b.x;
}

} // namespace chalkline
