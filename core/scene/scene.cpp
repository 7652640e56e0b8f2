#include "core/scene/scene.h"

#include <cassert>
#include <unordered_set>

namespace chalkline {

namespace {

std::uint32_t hashOfName(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

} // namespace

std::size_t Scene::indexOf(ObjectId id) const {
    const auto found = std::lower_bound(m_keys.begin(), m_keys.end(), id,
                                        [](Key key, ObjectId wanted) { return key.id < wanted; });
    if (found == m_keys.end() || found->id != id)
        return m_objects.size();
    return static_cast<std::size_t>(found - m_keys.begin());
}

ObjectPtr Scene::find(ObjectId id) const {
    const std::size_t index = indexOf(id);
    return index < m_objects.size() ? m_objects[index] : nullptr;
}

ObjectPtr Scene::findByName(std::string_view name) const {
    const std::uint32_t hash = hashOfName(name);
    for (std::size_t i = 0; i < m_keys.size(); ++i)
        if (m_keys[i].nameHash == hash && m_objects[i]->name == name)
            return m_objects[i];
    return nullptr;
}

ObjectId Scene::add(Object object) {
    object.id = ObjectId{++m_lastId};
    m_keys.push_back({object.id, hashOfName(object.name)});
    m_objects.push_back(std::make_shared<const Object>(std::move(object)));
    return m_objects.back()->id;
}

void Scene::replace(Object object) {
    const std::size_t index = indexOf(object.id);
    if (*m_objects.at(index) == object)
        return;
    m_keys[index].nameHash = hashOfName(object.name);
    m_objects[index] = std::make_shared<const Object>(std::move(object));
}

void Scene::setShape(ObjectId id, Shape shape) {
    const Object& old = *m_objects.at(indexOf(id));
    replace({old.name, std::move(shape), old.colour, old.hidden, old.unknownFields, id, old.surface,
             old.byPlayer, old.derivedBy, old.style});
}

void Scene::setDefinition(ObjectId id, Formula formula) {
    const Object& old = *m_objects.at(indexOf(id));
    Object derived{old.name, {},          old.colour,   old.hidden, old.unknownFields,
                   id,       old.surface, old.byPlayer, {},         old.style};
    derived.setDefinition(std::move(formula));
    replace(std::move(derived));
}

void Scene::remove(std::span<const ObjectId> ids) {
    const std::unordered_set<ObjectId> doomed(ids.begin(), ids.end());
    std::erase_if(m_objects, [&](const ObjectPtr& object) { return doomed.contains(object->id); });
    std::erase_if(m_keys, [&](Key key) { return doomed.contains(key.id); });
}

bool Scene::operator==(const Scene& other) const {
    return title == other.title && settings == other.settings &&
           unknownFields == other.unknownFields &&
           std::equal(m_objects.begin(), m_objects.end(), other.m_objects.begin(),
                      other.m_objects.end(),
                      [](const ObjectPtr& a, const ObjectPtr& b) { return a == b || *a == *b; });
}

Box boundsOf(const Scene& scene) {
    Box box;
    for (const ObjectPtr& object : scene.objects())
        if (!object->hidden)
            box.include(boundsOf(object->shape));
    return box;
}

} // namespace chalkline
