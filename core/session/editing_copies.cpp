#include "core/formula/scene_formulas.h"
#include "core/scene/edits.h"
#include "core/scene/object_maker.h"
#include "core/session/editing.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

/// How far to shift copies so that they do not hide exactly behind what the scene already has.
Vec2 freeOffset(const Scene& scene, const Shape& sample, Vec2 step) {
    constexpr int mostSteps = 100;
    Vec2 offset;
    for (int i = 0; i < mostSteps; ++i, offset = cleanSum(offset, step)) {
        const Shape shifted = moved(sample, {}, offset);
        const auto isThere = [&](const ObjectPtr& object) {
            return object->kind() == kindOf(shifted) &&
                   positionOf(object->shape, {}) == positionOf(shifted, {});
        };
        if (std::none_of(scene.objects().begin(), scene.objects().end(), isThere))
            break;
    }
    return offset;
}

} // namespace

Scene Editing::selectedScene() const {
    Scene scene;
    scene.settings.cellSize = m_document.scene().settings.cellSize;
    for (const ObjectPtr& object : m_document.selectedObjects())
        scene.add(*object);
    return scene;
}

bool Editing::insertCopies(const Scene& source, const std::string& description) {
    if (source.objects().empty())
        return false;
    Edit edit{description, m_document.committed(), Selection{}};
    const double down = edit.scene.settings.yAxis == YAxis::Up ? -1 : 1;
    const auto placed =
        std::find_if(source.objects().begin(), source.objects().end(),
                     [](const ObjectPtr& object) { return object->kind() != Kind::Slider; });
    const Vec2 offset = placed == source.objects().end()
                            ? Vec2{}
                            : freeOffset(edit.scene, (*placed)->shape, {1, down});
    ObjectMaker maker(edit.scene);
    std::map<std::string, std::string> newNames;
    for (const ObjectPtr& original : source.objects())
        newNames[original->name] = maker.takeName(original->name);
    for (const ObjectPtr& original : source.objects()) {
        Object copy = *original;
        copy.name = newNames.at(copy.name);
        copy.byPlayer = false; // A level's rules decide that afresh.
        if (auto* goal = std::get_if<Goal>(&copy.shape))
            goal->isLocked = false;
        copy.shape = moved(std::move(copy.shape), {}, offset);
        // A copied formula uses the copies of its inputs, where they came along.
        if (auto* formula = std::get_if<Formula>(&copy.shape);
            formula && !newNames.contains(formula->attachedTo))
            formula->attachedTo.clear();
        followRenaming(copy, newNames);
        if (copy.style.pinnedAt)
            copy.style.pinnedAt =
                cleanSum(*copy.style.pinnedAt, offset.isZero() ? Vec2{0, down} : offset);
        // Two vectors are compared by colour in the panel, so a copy beside its original differs.
        if (copy.name != original->name &&
            (copy.kind() == Kind::Vector || copy.kind() == Kind::Formula))
            copy.colour = maker.takeColour(copy.kind());
        edit.selection->ids.push_back(edit.scene.add(std::move(copy)));
    }
    return !m_document.commit(std::move(edit));
}

bool Editing::insert(const Scene& scene, Source kind, const std::string& description) {
    Scene source = scene;
    if (kind == Source::Drawing && source.settings.yAxis != m_document.scene().settings.yAxis)
        for (const ObjectPtr& object : scene.objects())
            source.setShape(object->id, upsideDown(object->shape));
    if (!insertCopies(source, description))
        return false;
    m_document.made(boundsOf(source));
    return true;
}

void Editing::cut() {
    m_document.select({m_document.selection().ids});
    deleteSelection();
}

void Editing::duplicate() {
    insertCopies(selectedScene(), tr("Duplicate"));
}

} // namespace chalkline
