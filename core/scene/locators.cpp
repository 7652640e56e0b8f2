#include "core/scene/locators.h"

namespace chalkline {

const Locator* Locators::of(const ObjectPtr& object) {
    constexpr std::size_t leastVertices = 500;
    const auto* polygon = object->as<Polygon>();
    if (!polygon || vertexCount(*polygon) < leastVertices)
        return nullptr;
    if (const auto found = m_kept.find(object); found != m_kept.end())
        return &found->second;

    // The history keeps a polygon's earlier forms alive, but they are seldom asked about again.
    std::erase_if(m_kept, [&](const auto& entry) {
        const ObjectPtr kept = entry.first.lock();
        return !kept || kept->id == object->id;
    });
    return &m_kept.try_emplace(object, *polygon).first->second;
}

} // namespace chalkline
