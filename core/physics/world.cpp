#include "core/physics/world.h"

namespace chalkline {

void Terrain::add(const Segment& segment, Surface surface, std::uint32_t owner) {
    walls.emplace_back(segment, surface, owner);
}

void Terrain::add(const Polygon& polygon, Surface surface, std::uint32_t owner) {
    solids.push_back({Locator(polygon), boundsOf(polygon), walls.size(), vertexCount(polygon)});
    for (const Segment edge : polygon.edges())
        add(edge, surface, owner);
}

World::World(Terrain terrain, const Environment& environment)
    : m_terrain(std::move(terrain)), m_environment(environment), m_sectors(m_terrain.walls) {
    for (const Box& box : {m_sectors.bounds(), environment.wrap.value_or(Box{})})
        if (!box.isEmpty())
            m_extent = std::max({m_extent, -box.min.x, -box.min.y, box.max.x, box.max.y});
}

void World::findContacts(const Ball& ball, double reach, std::vector<Contact>& found) const {
    found.clear();
    forEachWallNear(Box{ball.at, ball.at}.grown(ball.radius + reach), [&](const Wall& wall) {
        if (const Contact contact = contactWith(wall, ball.at, ball.radius); contact.gap <= reach)
            found.push_back(contact);
    });
}

std::optional<Contact> World::nearestContact(const Ball& ball, double reach) const {
    std::optional<Contact> nearest;
    forEachWallNear(Box{ball.at, ball.at}.grown(ball.radius + reach), [&](const Wall& wall) {
        const Contact contact = contactWith(wall, ball.at, ball.radius);
        if (contact.gap <= (nearest ? nearest->gap : reach))
            nearest = contact;
    });
    return nearest;
}

const Wall* World::wallAcross(const Segment& move) const {
    const Wall* crossed = nullptr;
    forEachWallNear(Box::around(move.from, move.to), [&](const Wall& wall) {
        if (!crossed && passesThrough(move, wall))
            crossed = &wall;
    });
    return crossed;
}

bool World::isSolidAt(Vec2 p) const {
    return std::any_of(solids().begin(), solids().end(), [&](const Terrain::Solid& solid) {
        return solid.bounds.contains(p) && solid.inside.locate(p) != Location::Outside;
    });
}

} // namespace chalkline
