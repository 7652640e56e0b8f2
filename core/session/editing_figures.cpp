// The edits that make objects follow others, set them free, and style them.

#include "core/formula/definition.h"
#include "core/formula/expression.h"
#include "core/formula/scene_formulas.h"
#include "core/formula/tokens.h"
#include "core/numbers/sentence.h"
#include "core/scene/object_maker.h"
#include "core/session/editing.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

#include "core/geometry/clipping.h"
#include "core/numbers/decimal.h"
#include <algorithm>

namespace chalkline {
namespace {

bool addDefined(Edit& edit, const std::string& line) {
    auto outcome = define(edit.scene, line);
    auto* made = std::get_if<Definition>(&outcome);
    if (!made)
        return false;
    const Kind kind = made->scene.find(made->id)->kind();
    edit = {kind == Kind::Segment ? tr("Add segment") : Editing::addDescription(kind),
            std::move(made->scene), Selection::of(made->id)};
    return true;
}

/// Gives the name, as a formula writes it, of the point at an anchor. It is made if it is not
/// there.
std::optional<std::string> pointAt(const Anchor& anchor, Edit& edit) {
    if (anchor.on == Anchor::On::Point)
        return anchor.formula;
    ObjectMaker maker(edit.scene);
    const bool isOrigin = !anchor.isAttached() && anchor.at.isZero() && !edit.scene.findByName("O");
    const std::string name = isOrigin ? "O"
                             : anchor.on == Anchor::On::Midpoint
                                 ? maker.takeFirstOf({"M", "N", "L", "K"})
                                 : maker.takeLetter();
    const std::string free = spellingAmong("point", vocabularyOf(edit.scene).isObject) +
                             hangingVector(anchor.at, {}).expression;
    if (!addDefined(edit, name + " = " + (anchor.isAttached() ? anchor.formula : free)))
        return std::nullopt;
    return name;
}

bool isDrawnIn(const Object& object, const Box& room) {
    const auto& pin = object.style.pinnedAt;
    if (pin && room.meets(Box::around(*pin, *pin + Vec2{room.size().x, 0})))
        return true;
    if (const auto arrow = arrowOf(object.shape))
        return clipSegment({arrow->tail, arrow->tip()}, room).has_value();
    return boundsOf(object.shape).meets(room);
}

/// The clearest place down the left of the view, or else up the right, since sliders take its
/// top right corner.
Vec2 placeForPin(const Scene& scene, const Box& view) {
    constexpr int rows = 14;
    const double up = scene.settings.yAxis == YAxis::Up ? 1 : -1;
    const double step = powerOfTenBelow(view.size().x / 200);
    const Vec2 size{view.size().x / 4, view.size().y / (rows + 1)};
    std::optional<std::pair<std::ptrdiff_t, Vec2>> best;
    for (int i = 0; i < 2 * rows - 4; ++i) {
        const int row = i < rows ? i + 1 : 2 * rows - i;
        const Vec2 place{
            nearestMultiple(view.min.x + view.size().x * (i < rows ? 0.06 : 0.7), step),
            nearestMultiple(view.centre().y + up * (view.size().y / 2 - row * size.y), step)};
        const Box room{place - Vec2{0, size.y * 0.7}, place + Vec2{size.x, size.y * 0.7}};
        const auto inTheWay = std::count_if(scene.objects().begin(), scene.objects().end(),
                                            [&](const ObjectPtr& it) {
                                                return !it->hidden && isDrawnIn(*it, room);
                                            }) + // The axes' numbers count too.
                              (room.min.y < 0 && room.max.y > 0 ? 1 : 0) +
                              (room.min.x < 0 && room.max.x > 0 ? 1 : 0);
        if (!best || inTheWay < best->first)
            best = {inTheWay, place};
    }
    return best->second;
}

} // namespace

std::optional<Edit> Editing::building(std::string_view function,
                                      std::span<const Anchor> anchors) const {
    Edit edit{{}, m_document.committed()};
    std::string arguments;
    std::map<std::pair<double, double>, std::string> names; // A chain may come back to a joint.
    for (const Anchor& anchor : anchors) {
        const auto known = names.find({anchor.at.x, anchor.at.y});
        const auto name = known == names.end() ? pointAt(anchor, edit) : known->second;
        if (!name)
            return std::nullopt;
        names[{anchor.at.x, anchor.at.y}] = *name;
        arguments += (arguments.empty() ? "" : ", ") + *name;
    }
    if (function.empty())
        return edit;
    const auto call = [&](std::string_view name, const std::string& inside) {
        return spellingAmong(std::string(name), vocabularyOf(edit.scene).isObject) + "(" + inside +
               ")";
    };
    // The Ray tool's rays have an end, and show their cells.
    if (!addDefined(edit,
                    call(function, function == "ray" ? call("segment", arguments) : arguments)))
        return std::nullopt;
    return edit;
}

void Editing::freeSelected() {
    changeSelected(tr("Set free"), [](Object& object) { object = freed(object).value_or(object); });
}

void Editing::setPinned(bool isPinned) {
    m_document.cancelPreview(); // What is selected may be only half drawn.
    Scene scene = m_document.committed();
    for (const ObjectPtr& old : m_document.selectedObjects()) {
        Object object = *scene.find(old->id);
        if (!isPinned)
            object.style.pinnedAt.reset();
        else if (!object.style.pinnedAt && typeOf(object))
            object.style.pinnedAt = placeForPin(scene, m_document.view());
        scene.replace(std::move(object));
    }
    m_document.commit({isPinned ? tr("Pin") : tr("Unpin"), std::move(scene)});
}

std::optional<Error> Editing::restyle(const std::function<void(Style&)>& adjust) {
    return changeSelected(tr("Change the style"), [&](Object& object) { adjust(object.style); });
}

void Editing::setBackdrop(bool showsGrid, bool showsAxes) {
    Scene scene = m_document.committed();
    scene.settings.showsGrid = showsGrid;
    scene.settings.showsAxes = showsAxes;
    m_document.commit({tr("Change the grid and axes"), std::move(scene)});
}

std::string Editing::lostByDeleting() const {
    constexpr std::size_t mostNamed = 6;
    const std::vector<ObjectPtr> lost =
        dependentsOf(m_document.committed(), m_document.selection().ids);
    if (lost.empty() || m_document.selection().vertex)
        return {};
    std::string names;
    for (std::size_t i = 0; i < std::min(lost.size(), mostNamed); ++i)
        names += (i == 0 ? "" : ", ") + briefName(*lost[i]);
    if (lost.size() > mostNamed)
        names = sentence(tr("{0} and {1} more"), names, std::to_string(lost.size() - mostNamed));
    return names;
}

} // namespace chalkline
