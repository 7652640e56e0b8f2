#pragma once

#include "core/analysis/ray_analysis.h"
#include "core/drawing/figure.h"
#include "core/teaching/notation.h"
#include <map>

namespace chalkline {

Ink inkOf(Colour colour);
/// Its own colour if it has one, and else its colour from the palette.
Ink inkOfObject(const Object& object);

/// A polygon object's outline, sharing the object's storage.
std::shared_ptr<const Polygon> outlineOf(const ObjectPtr& polygon);

/// A name on one line, cut short if it would run across the picture.
std::string labelText(const std::string& name, std::size_t mostCharacters = 120);

/// A name that is short enough to stand in a sentence.
std::string briefName(const Object& object);

mark::Note noteMark(const Text& note, Ink ink = Ink::Black);

/// A label beside the middle of an arrow, on its right with y up.
Label labelBeside(const Segment& arrow, std::string text, Ink ink);

/// What an object's look depends on, apart from the object.
struct Surroundings {
    const Scene& scene;
    Box view;
    std::optional<CellMethod> shadedCells = CellMethod::Bresenham;
    bool isMap = false;                   ///< See `looksLikeMap`.
    std::optional<ObjectId> unfilled;     ///< A polygon whose fill would hide a region map.
    bool namesWalls = true;               ///< See `hasBalls`.
    std::optional<Box> roomForVelocities; ///< On a page, which cannot be panned to an arrow's head.
    Notation notation;
    std::optional<ObjectId>
        castRay; ///< A derived endless ray that is to stop at its hit, with cells.
    std::map<ObjectId, double> arrowShifts;
    bool hidesValues = false; ///< A presenter is holding the results back.
};

/// Whether the scene has so many vertices that it should be drawn with fine lines and no handles.
bool looksLikeMap(const Scene& scene);

/// Among balls, the names of walls would only be clutter.
bool hasBalls(const Scene& scene);

/// With the usual choices for this scene.
Surroundings surroundingsOf(const Scene& scene, const Box& view,
                            std::optional<CellMethod> shadedCells = CellMethod::Bresenham);

Figure objectFigure(const ObjectPtr& object, const Surroundings& surroundings);

/// Whether its figure can change while the object itself does not.
bool dependsOnOthers(const Object& object);

/// A note, or a pinned value, as it reads just now. None for any other object.
std::optional<mark::Note> noteOf(const Object& object, const Surroundings& surroundings);
std::optional<mark::Note> pinOf(const Object& object, const Surroundings& surroundings);

/// The glow that lies under a selected object. Text has none: the canvas frames it.
Figure selectionFigure(const ObjectPtr& object, bool isMap);

/// Back to front. Within a layer, objects lie in scene order.
enum class Layer { Polygons, Rays, Annotations, Formulas, Vectors, Points, Text };

Layer layerOf(Kind kind);

} // namespace chalkline
