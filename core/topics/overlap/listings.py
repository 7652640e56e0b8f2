from math import inf
from typing import NamedTuple

from core.teaching.basics import (
    Point,
    bounds,
    cross,
    dot,
    edges,
    length,
    minus,
    points_at,
    same,
    sign,
    times,
)


class Shadow(NamedTuple):
    low: float
    high: float


def normal(v: Point) -> Point:
    return Point(v.y, -v.x)


def shadow(polygon: list[Point], n: Point) -> Shadow:
    low, high = inf, -inf
    for p in polygon:
        t = dot(p, n)
        low = min(low, t)
        high = max(high, t)
    return Shadow(low, high)


def overlap(first: list[Point], second: list[Point], n: Point) -> float:
    """How far their shadows on n overlap. It is negative for a gap."""
    s, t = shadow(first, n), shadow(second, n)
    return min(s.high - t.low, t.high - s.low) / length(n)


def bounding_boxes(first: list[Point], second: list[Point]) -> str:
    """Quick, but right only when it says apart."""
    s, t = bounds(first), bounds(second)  # Start
    across = min(s.high.x - t.low.x, t.high.x - s.low.x)  # AlongX
    up = min(s.high.y - t.low.y, t.high.y - s.low.y)  # AlongY
    if across < 0 or up < 0:  # Apart
        return "apart"
    return "touching" if min(across, up) == 0 else "overlapping"  # Done


def sat(first: list[Point], second: list[Point]) -> str:
    """Says whether two convex polygons are apart, touching or overlapping."""
    least = inf  # Start
    for k in range(2):
        for a, b in edges(first if k == 0 else second):
            if same(a, b):
                continue
            n = normal(minus(b, a))
            depth = overlap(first, second, n)  # Measure
            if depth < 0:  # Apart
                return "apart"
            least = min(least, depth)
    return "touching" if least == 0 else "overlapping"  # Done


def sat_one_sided(first: list[Point], second: list[Point]) -> str:
    """Wrong on purpose: the second polygon's normals are never tried."""
    least = inf  # Start
    for a, b in edges(first):
        if same(a, b):
            continue
        n = normal(minus(b, a))
        depth = overlap(first, second, n)  # Measure
        if depth < 0:  # Apart
            return "apart"
        least = min(least, depth)
    return "touching" if least == 0 else "overlapping"  # Done


def furthest(polygon: list[Point], d: Point) -> Point:
    best, most = polygon[0], -inf
    for p in polygon:
        t = dot(p, d)
        if t > most:
            best = p
            most = t
    return best


def support(first: list[Point], second: list[Point], d: Point) -> Point:
    return minus(furthest(first, d), furthest(second, times(-1, d)))


def towards_origin(simplex: list[Point]) -> Point:
    """It is (0, 0) if the origin is on the simplex."""
    if len(simplex) == 1:
        return times(-1, simplex[0])
    p, q = simplex[0], simplex[1]
    return times(sign(cross(p, q)), normal(minus(p, q)))


def nearest_part(simplex: list[Point], w: Point) -> list[Point]:
    """What is needed of the simplex and w, which has passed the origin."""
    if same(w, Point(0, 0)):
        return [w]
    if len(simplex) == 1:
        return [simplex[0], w]
    p, q = simplex[0], simplex[1]
    if cross(p, q) * cross(q, w) <= 0:
        return [q, w]
    if cross(p, q) * cross(w, p) <= 0:
        return [p, w]
    return [p, q, w]


def on_rim(first: list[Point], second: list[Point], simplex: list[Point]) -> bool:
    """Whether the difference stops at the simplex, on one side or the other."""
    n = normal(minus(simplex[-1], simplex[0]))
    ahead = dot(support(first, second, n), n)
    behind = dot(support(first, second, times(-1, n)), n)
    return ahead == 0 or behind == 0


def gjk(first: list[Point], second: list[Point]) -> str:
    """Says whether two convex polygons are apart, touching or overlapping."""
    simplex = [support(first, second, Point(1, 0))]  # Start
    while len(simplex) < 3:
        d = towards_origin(simplex)
        if same(d, Point(0, 0)):  # OnEdge
            return "touching" if on_rim(first, second, simplex) else "overlapping"
        w = support(first, second, d)  # Support
        if dot(w, d) < 0:  # Apart
            return "apart"
        simplex = nearest_part(simplex, w)  # Keep
    return "overlapping"  # Done


def answer_sat(numbers: list[int]) -> str:
    """A case is two polygons, each as n x1 y1 ... xn yn."""
    return sat(points_at(numbers, 0), points_at(numbers, 1 + 2 * numbers[0]))


def answer_sat_one_sided(numbers: list[int]) -> str:
    """A case is two polygons, each as n x1 y1 ... xn yn."""
    return sat_one_sided(points_at(numbers, 0), points_at(numbers, 1 + 2 * numbers[0]))


def answer_gjk(numbers: list[int]) -> str:
    """A case is two polygons, each as n x1 y1 ... xn yn."""
    return gjk(points_at(numbers, 0), points_at(numbers, 1 + 2 * numbers[0]))
