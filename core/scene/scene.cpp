#include "core/scene/scene.h"

#include <cassert>
#include <unordered_set>

namespace chalkline {

std::size_t Scene::indexOf(ObjectId id) const {
    const auto found =
        std::lower_bound(m_objects.begin(), m_objects.end(), id,
                         [](const ObjectPtr& object, ObjectId key) { return object->id < key; });
    if (found == m_objects.end() || (*found)->id != id)
        return m_objects.size();
    return static_cast<std::size_t>(found - m_objects.begin());
}

ObjectPtr Scene::find(ObjectId id) const {
    const std::size_t index = indexOf(id);
    return index < m_objects.size() ? m_objects[index] : nullptr;
}

ObjectPtr Scene::findByName(std::string_view name) const {
    const auto found = std::find_if(m_objects.begin(), m_objects.end(),
                                    [&](const ObjectPtr& object) { return object->name == name; });
    return found == m_objects.end() ? nullptr : *found;
}

ObjectId Scene::add(Object object) {
    object.id = ObjectId{++m_lastId};
    m_objects.push_back(std::make_shared<const Object>(std::move(object)));
    return m_objects.back()->id;
}

void Scene::replace(Object object) {
    ObjectPtr& slot = m_objects.at(indexOf(object.id));
    if (*slot != object)
        slot = std::make_shared<const Object>(std::move(object));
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
