#include "core/geometry/predicates.h"

#include "core/geometry/exact_vec2.h"

namespace chalkline {

int exactOrientation(Vec2 a, Vec2 b, Vec2 p) {
    const bool plainlyInLine =
        a == b || p == a || p == b || (a.x == b.x && a.x == p.x) || (a.y == b.y && a.y == p.y);
    if (plainlyInLine)
        return 0;
    const ExactVec2 origin = exact(a);
    return cross(exact(b) - origin, exact(p) - origin).sign();
}

bool crossProperly(const Segment& a, const Segment& b) {
    return Box::around(a.from, a.to).meets(Box::around(b.from, b.to)) &&
           orientation(a.from, a.to, b.from) * orientation(a.from, a.to, b.to) < 0 &&
           orientation(b.from, b.to, a.from) * orientation(b.from, b.to, a.to) < 0;
}

} // namespace chalkline
