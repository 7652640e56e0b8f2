#include "app/canvas/stage.h"

#include "app/canvas/picture_item.h"
#include "core/drawing/note_layout.h"
#include "core/geometry/clipping.h"
#include "core/session/teaching_layer.h"

#include <unordered_set>

namespace chalkline {

namespace {

constexpr double gridDepth = -2;
constexpr double regionMapDepth = -1;
constexpr double labelDepth = 100;
constexpr double overlayDepth = 101;

/// Ids grow in scene order, so the fraction keeps that order within a layer.
double depthOf(Layer layer, ObjectId id = {}) {
    return static_cast<double>(layer) + static_cast<double>(id) * 0x1p-32;
}

Figure frameRound(const Text& note, const Sheet& sheet) {
    const Box box = noteFrame(noteMark(note), sheet);
    const auto frame = std::make_shared<Polygon>(Polygon{{cornersOf(sheet.camera.toScene(box))}});
    return {{mark::Region{frame, FillRule::NonZero, Ink::Blue, 0,
                          Stroke{Ink::Blue, Weight::Thin, Dash::Dashed}},
             mark::Dot{sheet.camera.toScene(noteGrip(noteMark(note), sheet)), Ink::Blue,
                       mark::Dot::Look::Hollow, 5}}};
}

Figure selectedVertex(const Document& document) {
    const Selection& selection = document.selection();
    if (!selection.vertex)
        return {};
    const ObjectPtr object = document.scene().find(selection.ids.front());
    if (object->hidden)
        return {};
    return {{mark::Dot{object->as<Polygon>()->vertex(*selection.vertex), inkOf(object->colour)}}};
}

} // namespace

Stage::Stage(QObject* parent)
    : QGraphicsScene(parent), m_grid(addPicture(gridDepth)),
      m_regionMap(addPicture(regionMapDepth)),
      m_annotations(addPicture(depthOf(Layer::Annotations))), m_labels(addPicture(labelDepth)),
      m_overlay(addPicture(overlayDepth)) {
    setItemIndexMethod(NoIndex);
}

PictureItem* Stage::addPicture(double depth) {
    auto* item = new PictureItem(depth);
    addItem(item);
    return item;
}

const Picture& Stage::labels() const {
    return m_labels->picture();
}

const Picture& Stage::regionMap() const {
    return m_regionMap->picture();
}

void Stage::display(const Document& document, const Sheet& sheet) {
    const RegionMap map = document.options().regionMap;
    const ObjectPtr mapped = map == RegionMap::Off ? nullptr : document.focus().polygon;
    displayRegionMap({sheet.camera, map, mapped, sheet.theme.mark(Ink::Paper)}, sheet);

    // A fill would hide a region map, or give away the answer to an exercise.
    const ObjectPtr unfilled = document.practice().exercise() ? document.focus().polygon : mapped;
    const Conditions conditions{sheet.camera,
                                document.scene().settings.cellSize,
                                shadedCells(document),
                                looksLikeMap(document.scene()),
                                unfilled ? std::optional(unfilled->id) : std::nullopt,
                                !document.focus().ball,
                                sheet.theme.mark(Ink::Paper),
                                sheet.theme.markScale};
    const Conditions previous = std::exchange(m_conditions, conditions);
    if (conditions != previous)
        m_grid->setPicture(layoutGrid(sheet));
    displayObjects(document, sheet, conditions != previous);

    Figure annotations = teachingFigure(document);
    annotations.append(motionFigure(document));
    annotations.append(selectedVertex(document));
    m_annotations->setPicture(layoutMarks(annotations.marks, sheet));
    displayLabels(annotations.labels, sheet);
}

void Stage::displayRegionMap(const MapConditions& conditions, const Sheet& sheet) {
    if (std::exchange(m_mapConditions, conditions) == conditions)
        return;
    const Figure figure =
        conditions.polygon ? regionFigure(conditions.map, conditions.polygon, sheet.camera.view())
                           : Figure();
    m_regionMap->setPicture(layoutMarks(figure.marks, sheet));
}

void Stage::displayObjects(const Document& document, const Sheet& sheet, bool redrawsAll) {
    const Scene& scene = document.scene();
    std::erase_if(m_actors, [&](const auto& entry) {
        const ObjectPtr object = scene.find(entry.first);
        const bool leaves = !object || object->hidden || object->id == m_concealed ||
                            object->kind() != entry.second.object->kind();
        if (leaves)
            delete entry.second.item;
        return leaves;
    });

    const Surroundings surroundings{scene,
                                    sheet.camera.view(),
                                    m_conditions.shadedCells,
                                    m_conditions.isMap,
                                    m_conditions.unfilled,
                                    m_conditions.namesWalls};
    const std::vector<ObjectId>& ids = document.selection().ids;
    const std::unordered_set<ObjectId> selected(ids.begin(), ids.end());
    for (const ObjectPtr& atStart : scene.objects()) {
        if (atStart->hidden || atStart->id == m_concealed)
            continue;
        const ObjectPtr object = document.balls().shown(atStart);
        Actor& actor = m_actors[object->id];
        const bool isSelected = selected.contains(object->id);
        const bool dependsOnOthers = object->as<Ray>() && object->as<Ray>()->endless;
        if (!redrawsAll && !dependsOnOthers && actor.object == object &&
            actor.isSelected == isSelected)
            continue;

        Figure figure;
        if (isSelected)
            figure = object->as<Text>() ? frameRound(*object->as<Text>(), sheet)
                                        : selectionFigure(object, surroundings.isMap);
        figure.append(objectFigure(object, surroundings));
        if (!actor.item)
            actor.item = addPicture(depthOf(layerOf(object->kind()), object->id));
        actor.item->setPicture(layoutMarks(figure.marks, sheet));
        actor = {object, isSelected, actor.item, std::move(figure.labels)};
    }
}

void Stage::displayLabels(const std::vector<Label>& annotationLabels, const Sheet& sheet) {
    std::vector<const Picture*> obstacles{&m_grid->picture(), &m_regionMap->picture(),
                                          &m_annotations->picture()};
    std::map<Layer, std::vector<Label>, std::greater<>> layers{
        {Layer::Annotations, annotationLabels}};
    for (const auto& [id, actor] : m_actors) {
        obstacles.push_back(&actor.item->picture());
        std::vector<Label>& layer = layers[layerOf(actor.object->kind())];
        layer.insert(actor.isSelected && m_conditions.isMap ? layer.begin() : layer.end(),
                     actor.labels.begin(), actor.labels.end());
    }
    std::vector<Label> frontFirst;
    for (const auto& [layer, labels] : layers)
        frontFirst.insert(frontFirst.end(), labels.begin(), labels.end());
    // On a map, nearly every frame leaves the hundreds of labels where they were.
    Picture placed = layoutLabels(frontFirst, obstacles, sheet);
    const auto same = [](const Element& a, const Element& b) {
        return std::get<page::Words>(a) == std::get<page::Words>(b);
    };
    if (!std::equal(placed.elements.begin(), placed.elements.end(), labels().elements.begin(),
                    labels().elements.end(), same))
        m_labels->setPicture(std::move(placed));
}

void Stage::displayOverlay(const Figure& figure, const Sheet& sheet) {
    m_overlay->setPicture(layout(figure, sheet, Backdrop::Blank));
}

} // namespace chalkline
