from core.teaching.basics import (
    Box,
    Point,
    anticlockwise,
    bounds,
    edges,
    minus,
    plus,
    times,
    turn,
)


def outcode(p: Point, box: Box) -> int:
    code = 0
    if p.x < box.low.x:
        code += 1
    if p.x > box.high.x:
        code += 2
    if p.y < box.low.y:
        code += 4
    if p.y > box.high.y:
        code += 8
    return code


def slide(code: int, start: Point, d: Point, box: Box) -> Point:
    """Where the line meets the first side that the code has a 1 for."""
    if (code & 3) != 0:
        x = box.low.x if (code & 1) != 0 else box.high.x
        return Point(x, start.y + d.y * (x - start.x) / d.x)
    y = box.low.y if (code & 4) != 0 else box.high.y
    return Point(start.x + d.x * (y - start.y) / d.y, y)


def cohen_sutherland(start: Point, end: Point, window: list[Point]) -> list[Point]:
    """Gives the ends of what is in the window's bounding box, or none."""
    box = bounds(window)
    d = minus(end, start)
    a, b = start, end
    while True:
        first, second = outcode(a, box), outcode(b, box)  # Start
        if first == 0 and second == 0:  # Done
            return [a, b]
        if (first & second) != 0:  # Outside
            return []
        if first != 0:  # MoveStart
            a = slide(first, start, d, box)
        else:
            b = slide(second, start, d, box)  # MoveEnd


def liang_barsky(a: Point, b: Point, window: list[Point]) -> list[Point]:
    """Gives the ends of what is in the window's bounding box, or none."""
    box = bounds(window)
    d = minus(b, a)
    ps = [-d.x, d.x, -d.y, d.y]
    qs = [a.x - box.low.x, box.high.x - a.x, a.y - box.low.y, box.high.y - a.y]
    enter, leave = 0.0, 1.0  # Start
    for side in range(4):
        p, q = ps[side], qs[side]
        if p == 0 and q < 0:  # Parallel
            return []
        if p < 0:  # Enter
            enter = max(enter, q / p)
        if p > 0:  # Leave
            leave = min(leave, q / p)
        if enter > leave:  # Outside
            return []
    return [plus(a, times(enter, d)), plus(a, times(leave, d))]  # Done


def clamped(p: Point, box: Box) -> Point:
    x = min(max(p.x, box.low.x), box.high.x)
    y = min(max(p.y, box.low.y), box.high.y)
    return Point(x, y)


def clamp_ends(start: Point, end: Point, window: list[Point]) -> list[Point]:
    """Wrong on purpose: an end that is clamped may leave the line."""
    box = bounds(window)  # Start
    a = clamped(start, box)  # MoveStart
    b = clamped(end, box)  # MoveEnd
    return [a, b]  # Done


def cut(ring: list[Point], p: Point, q: Point) -> list[Point]:
    """The part on the inner side of the line from p to q."""
    kept: list[Point] = []
    for a, b in edges(ring):
        s, t = turn(p, q, a), turn(p, q, b)
        if s >= 0:
            kept.append(a)
        if s * t < 0:
            kept.append(plus(a, times(s / (s - t), minus(b, a))))
    return kept


def sutherland_hodgman(polygon: list[Point], window: list[Point]) -> list[Point]:
    """The window must be convex, and may run either way round."""
    ring = list(polygon)  # Start
    for a, b in edges(anticlockwise(window)):
        ring = cut(ring, a, b)  # Clip
    return ring  # Done
