#include "core/classroom/lesson.h"

namespace chalkline {

bool holdsOwnWork(const Scene& changed, const Scene& original) {
    const auto isOwn = [&](const ObjectPtr& object) {
        const ObjectPtr was = original.find(object->id);
        if (!was || was->name != object->name || was->kind() != object->kind())
            return true;
        if (const auto* note = object->as<Text>())
            return note->text != was->as<Text>()->text;
        const auto* formula = object->as<Formula>();
        return formula && formula->expression != was->as<Formula>()->expression;
    };
    return std::any_of(changed.objects().begin(), changed.objects().end(), isOwn);
}

} // namespace chalkline
