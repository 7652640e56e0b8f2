#include "app/files/import.h"

#include "app/files/text_input.h"
#include "core/algorithms/locator.h"
#include "core/numbers/decimal.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <QColor>

namespace chalkline {

namespace {

/// 1, unless the outlines are so large or small that a ray across them would have hundreds of
/// thousands of cells, or only one.
double cellSizeFor(const Box& bounds) {
    const double extent = std::max(bounds.size().x, bounds.size().y);
    const bool suitsUnitCells = extent >= 3 && extent <= 2000;
    return suitsUnitCells || extent < 1e-9 ? 1 : powerOfTenBelow(extent / 20);
}

/// Whether some place just inside one ring is inside another part too.
bool hasOverlap(const Polygon& polygon) {
    constexpr std::size_t mostProbes = 10'000;
    constexpr double inwards = 1e-6; // Of the edge's length.
    const std::size_t stride = 1 + vertexCount(polygon) / mostProbes;
    const Locator locator(polygon, mostProbes);
    for (const Ring& ring : polygon.rings) {
        for (std::size_t i = 0; i + 1 < ring.size(); i += stride) {
            const Vec2 probe =
                lerp(ring[i], ring[i + 1], 0.5) + quarterTurn(ring[i + 1] - ring[i]) * inwards;
            if (const auto turns = locator.winding(probe);
                turns.location == Location::Inside && turns.number > 1)
                return true;
        }
    }
    return false;
}

} // namespace

Colour nearestColour(const QColor& colour) {
    constexpr int leastChroma = 30;
    constexpr std::array<std::pair<int, Colour>, 7> upToHue{{{32, Colour::Vermilion},
                                                             {70, Colour::Orange},
                                                             {175, Colour::Green},
                                                             {198, Colour::Sky},
                                                             {262, Colour::Blue},
                                                             {340, Colour::Purple},
                                                             {360, Colour::Vermilion}}};
    if (colour.value() * colour.hsvSaturation() / 255 < leastChroma)
        return Colour::Black;
    return std::find_if(upToHue.begin(), upToHue.end(),
                        [&](const auto& entry) { return colour.hsvHue() <= entry.first; })
        ->second;
}

void Feature::addPart(std::vector<Ring> rings) {
    if (!rings.empty() && rings.front().empty())
        return;
    std::erase(rings, Ring());
    parts += rings.empty() ? 0 : 1;
    for (std::size_t i = 0; i < rings.size(); ++i) {
        dropClosingVertex(rings[i]);
        polygon.rings.push_back(oriented(rings[i], i == 0 ? RingRole::Outer : RingRole::Hole));
        wasTurned = wasTurned || polygon.rings.back() != rings[i];
    }
}

void ImportBuilder::add(Feature feature, const std::string& name) {
    if (feature.parts > 1 && hasOverlap(feature.polygon)) {
        feature.polygon.fillRule = FillRule::NonZero;
        change(tr("filled parts that overlap by the non-zero rule, so that they leave no hole"));
    }
    if (feature.wasTurned)
        change(tr("turned outlines to run anticlockwise, and holes clockwise"));
    if (!feature.polygon.rings.empty())
        addObject(std::move(feature.polygon), name);
    for (const Vec2 point : feature.points)
        addObject(Point{point}, name);
}

void ImportBuilder::addObject(Shape shape, const std::string& name, std::optional<Colour> colour) {
    addObject({name, std::move(shape)}, colour);
}

void ImportBuilder::addObject(Object object, std::optional<Colour> colour) {
    if (m_scene.objects().size() == limits::objects)
        throw ReadFailure{
            {{},
             trCounted("the file is over the limit of {0} object",
                       "the file is over the limit of {0} objects", limits::objects)}};
    const std::string& wanted =
        object.name.empty() && object.kind() == Kind::Polygon ? m_fallbackName : object.name;
    object.name = wanted.empty() ? m_maker.takeName(object.kind()) : m_maker.takeName(wanted);
    object.colour = colour.value_or(m_maker.takeColour(object.kind()));
    m_scene.add(std::move(object));
}

void ImportBuilder::change(const std::string& sentence) {
    if (std::find(m_changes.begin(), m_changes.end(), sentence) == m_changes.end())
        m_changes.push_back(sentence);
}

Loaded ImportBuilder::finish() {
    Loaded loaded{.changes = std::move(m_changes)};
    std::string all;
    for (const auto& [what, count] : m_skipped) {
        loaded.skipped.push_back(sentence("{0} × {1}", groupedText(count), what));
        all = all.empty() ? loaded.skipped.back()
                          : sentence(tr("{0} and {1}"), all, loaded.skipped.back());
    }
    if (m_scene.objects().empty())
        throw ReadFailure{
            {{},
             all.empty() ? tr("the file holds nothing that can be used")
                         : sentence(tr("the file holds nothing that can be used, only {0}"), all)}};
    m_scene.settings.cellSize = cellSizeFor(boundsOf(m_scene));
    loaded.scene = std::move(m_scene);
    return loaded;
}

std::optional<std::string> ringProblem(const Ring& ring) {
    if (ring.size() >= 3)
        return std::nullopt;
    return sentence(tr("a ring needs at least 3 vertices, but this has {0}"),
                    std::to_string(ring.size()));
}

} // namespace chalkline
