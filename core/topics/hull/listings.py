from functools import cmp_to_key, partial
from math import floor

from core.teaching.basics import Point, dot, minus, points_at, same, sign, turn


def compare_x(p: Point, q: Point) -> int:
    return sign(p.x - q.x) if p.x != q.x else sign(p.y - q.y)


def compare_angle(start: Point, p: Point, q: Point) -> int:
    s = turn(start, p, q)
    return -sign(s) if s != 0 else compare_x(p, q)


def in_order(points: list[Point]) -> list[Point]:
    """By x and then y, each point once."""
    every = list(points)
    every.sort(key=cmp_to_key(compare_x))
    order = [every[0]]
    for p in every:
        if not same(p, order[-1]):
            order.append(p)
    return order


def least(points: list[Point]) -> Point:
    best = points[0]
    for p in points:
        if compare_x(p, best) < 0:
            best = p
    return best


def gift_wrap(points: list[Point]) -> list[Point]:
    """Gives the corners of the convex hull, in order."""
    hull = [least(points)]  # Start
    while True:
        a = hull[-1]
        b = a
        for p in points:
            s = turn(a, b, p)  # Measure
            further = dot(minus(p, b), minus(b, a)) >= 0
            if s < 0 or (s == 0 and further):  # Swing
                b = p
        if same(b, hull[0]):  # Done
            return hull
        hull.append(b)  # Corner


def graham(points: list[Point]) -> list[Point]:
    """Gives the corners of the convex hull, in order."""
    order = in_order(points)
    start = order[0]
    order.sort(key=cmp_to_key(partial(compare_angle, start)))  # Start
    hull: list[Point] = []
    for p in order:
        while len(hull) > 1:
            a, b = hull[-2], hull[-1]
            s = turn(a, b, p)
            if s > 0:
                break
            hull.pop()  # Pop
        hull.append(p)  # Push
    return hull  # Done


def monotone_chain(points: list[Point]) -> list[Point]:
    """Gives the corners of the convex hull, in order."""
    order = in_order(points)  # Start
    if len(order) == 1:
        return order
    hull: list[Point] = []
    for _ in range(2):
        earlier = len(hull)
        for p in order:
            while len(hull) > earlier + 1:
                a, b = hull[-2], hull[-1]
                s = turn(a, b, p)
                if s > 0:
                    break
                hull.pop()  # Pop
            hull.append(p)  # Push
        hull.pop()
        order.reverse()  # TurnBack
    return hull  # Done


def chain_keeping_sides(points: list[Point]) -> list[Point]:
    """Wrong on purpose: s >= 0 keeps the points in the middle of a side."""
    order = in_order(points)  # Start
    if len(order) == 1:
        return order
    hull: list[Point] = []
    for _ in range(2):
        earlier = len(hull)
        for p in order:
            while len(hull) > earlier + 1:
                a, b = hull[-2], hull[-1]
                s = turn(a, b, p)
                if s >= 0:
                    break
                hull.pop()  # Pop
            hull.append(p)  # Push
        hull.pop()
        order.reverse()  # TurnBack
    return hull  # Done


def corners_text(corners: list[Point]) -> str:
    text = ""
    for p in corners:
        text += f"{floor(p.x)} {floor(p.y)} "
    return text


def answer_gift_wrap(numbers: list[int]) -> str:
    """A case is n x1 y1 ... xn yn."""
    return corners_text(gift_wrap(points_at(numbers, 0)))


def answer_graham(numbers: list[int]) -> str:
    """A case is n x1 y1 ... xn yn."""
    return corners_text(graham(points_at(numbers, 0)))


def answer_monotone_chain(numbers: list[int]) -> str:
    """A case is n x1 y1 ... xn yn."""
    return corners_text(monotone_chain(points_at(numbers, 0)))


def answer_chain_keeping_sides(numbers: list[int]) -> str:
    """A case is n x1 y1 ... xn yn."""
    return corners_text(chain_keeping_sides(points_at(numbers, 0)))
