#include "core/topics/sight/sight.h"

#include "core/geometry/angle.h"
#include "core/geometry/clipping.h"
#include "core/geometry/vector_math.h"

namespace chalkline {

namespace {

using Screen = Lookout::Screen;

/// Orders points by their direction from the eye, from +x towards +y.
struct ByDirection {
    bool isInSecondHalf(const Site& p) const {
        const double scale = std::abs(p.at.y) + std::abs(eye.at.y);
        const int rise = std::abs(p.at.y - eye.at.y) > 1e-9 * scale
                             ? (p.at.y > eye.at.y ? 1 : -1)
                             : signAtScale(p.exactly.y - eye.exactly.y, scale);
        return rise < 0 || (rise == 0 && p.at.x < eye.at.x);
    }

    bool operator()(const Site* p, const Site* q) const {
        const bool isLate = isInSecondHalf(*q);
        return isInSecondHalf(*p) == isLate ? turnOf(eye, *p, *q) > 0 : isLate;
    }

    const Site& eye;
};

/// 1 if all of `other` is on the eye's side of the wall's line, -1 if all is behind, and else 0.
int sideOfScreen(const Screen& wall, const Screen& other) {
    const int sum = turnOf(wall.from, wall.to, other.from) + turnOf(wall.from, wall.to, other.to);
    return sum > 0 ? 1 : sum < 0 ? -1 : 0;
}

/// Of two walls that both span a wedge, and so do not cross in it.
bool isNearer(const Screen& a, const Screen& b, const Site& eye, const Site& first,
              const Site& second) {
    if (const int side = sideOfScreen(b, a); side != 0)
        return side > 0;
    if (const int side = sideOfScreen(a, b); side != 0)
        return side < 0;
    const Site middle(first.exactly + second.exactly - eye.exactly);
    return turnOf(b.from, b.to, crossingOf(eye, middle, a.from, a.to)) > 0;
}

Site pointSeen(const Screen& wall, const Site& eye, const Site& towards) {
    for (const Site* end : {&wall.from, &wall.to})
        if (turnOf(eye, towards, *end) == 0)
            return *end;
    return crossingOf(eye, towards, wall.from, wall.to);
}

} // namespace

Lookout::Lookout(Site eye, const Box& box) : m_eye(std::move(eye)) {
    const std::vector<Vec2> corners = cornersOf(box);
    for (std::size_t i = 0; i < corners.size(); ++i)
        add(Site(corners[i]), Site(corners[(i + 1) % corners.size()]));
}

void Lookout::add(const Site& a, const Site& b) {
    if (const int turn = turnOf(m_eye, a, b); turn != 0)
        m_screens.push_back(turn > 0 ? Screen{a, b} : Screen{b, a});
}

std::optional<std::vector<Site>> Lookout::corners(std::size_t most) const {
    const auto straddles = [](const Screen& a, const Screen& b) {
        return turnOf(b.from, b.to, a.from) * turnOf(b.from, b.to, a.to) < 0;
    };
    std::vector<Site> all;
    std::vector<Box> boxes;
    for (const Screen& screen : m_screens) {
        all.insert(all.end(), {screen.from, screen.to});
        const Box box = Box::around(screen.from.at, screen.to.at);
        for (std::size_t j = 0; j < boxes.size() && all.size() <= most; ++j)
            if (const Screen& other = m_screens[j];
                box.meets(boxes[j]) && straddles(screen, other) && straddles(other, screen))
                all.push_back(crossingOf(screen.from, screen.to, other.from, other.to));
        boxes.push_back(box);
    }
    return all.size() > most ? std::nullopt : std::optional(std::move(all));
}

std::vector<Vec2> sightByRays(const Lookout& lookout, const Watcher<RayMoment>& watch) {
    const Vec2 eye = lookout.eye().at;
    std::vector<Vec2> ring;
    for (int degrees = 0; degrees < 360; degrees += 360 / evenRayCount) {
        const Vec2 d = Angle::fromDegrees(degrees).unitVector();
        double nearest = Box::far;
        Segment wall{eye, eye};
        for (const Screen& screen : lookout.screens()) {
            const Vec2 a = screen.from.at - eye;
            const Vec2 b = screen.to.at - eye;
            const double t = cross(a, b) / cross(d, b - a);
            if (cross(a, d) >= 0 && cross(d, b) >= 0 && t > 0 && t < nearest) {
                nearest = t;
                wall = {screen.from.at, screen.to.at};
            }
        }
        Vec2 hit = std::isfinite(nearest) ? eye + d * nearest : eye;
        for (const auto axis : {&Vec2::x, &Vec2::y}) // Rounding must not take it off a square wall.
            hit.*axis = wall.from.*axis == wall.to.*axis ? wall.from.*axis : hit.*axis;
        ring.push_back(hit);
        if (watch.stopsAt({degrees, wall, ring}))
            break;
    }
    return ring;
}

Sight sightByCorners(const Lookout& lookout, std::span<const Site> corners,
                     const Watcher<WedgeMoment>& watch) {
    const Site& eye = lookout.eye();
    const ByDirection isEarlier{eye};
    std::vector<const Site*> ways;
    for (const Site& corner : corners)
        ways.push_back(&corner);
    std::stable_sort(ways.begin(), ways.end(), isEarlier);
    ways.erase(std::unique(ways.begin(), ways.end(), std::not_fn(isEarlier)), ways.end());

    // A wall spans the wedges from the direction of one end to that of the other.
    const auto rankOf = [&](const Site& end) {
        return static_cast<std::size_t>(
                   std::lower_bound(ways.begin(), ways.end(), &end, isEarlier) - ways.begin()) %
               ways.size();
    };
    std::vector<const Screen*> nearest(ways.size());
    const auto after = [&](std::size_t i) { return i + 1 == ways.size() ? 0 : i + 1; };
    for (const Screen& screen : lookout.screens())
        for (std::size_t i = rankOf(screen.from), end = rankOf(screen.to); i != end; i = after(i))
            if (!nearest[i] || isNearer(screen, *nearest[i], eye, *ways[i], *ways[after(i)]))
                nearest[i] = &screen;

    Sight sight{.wedges = ways.size()};
    for (std::size_t i = 0; i < ways.size(); ++i) {
        if (!nearest[i]) // So far from the origin that the box has been rounded onto the eye.
            continue;
        const Screen* before = nearest[(i == 0 ? ways.size() : i) - 1];
        if (before && before != nearest[i] && i > 0)
            sight.ring.push_back(pointSeen(*before, eye, *ways[i]));
        if (before != nearest[i] || i == 0)
            sight.ring.push_back(pointSeen(*nearest[i], eye, *ways[i]));
        if (watch.stopsAt({*ways[i], *ways[after(i)], *nearest[i], sight.ring,
                           before != nearest[i] || i == 0}))
            return sight;
    }
    if (!ways.empty() && nearest.back() == nearest.front() && nearest.front())
        sight.ring.erase(sight.ring.begin());
    else if (!ways.empty() && nearest.back())
        sight.ring.push_back(pointSeen(*nearest.back(), eye, *ways.front()));
    sight.ring = withoutRepeats(std::move(sight.ring));
    return sight;
}

} // namespace chalkline
