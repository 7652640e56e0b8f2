#pragma once

#include "app/files/loaded.h"
#include "core/numbers/result.h"
#include "core/scene/object_maker.h"

#include <map>
#include <optional>

class QColor;

namespace chalkline {

/// The palette's colour that has the nearest hue, or black for a grey.
Colour nearestColour(const QColor& colour);

/// The polygons and points of one feature or geometry, which share a name.
struct Feature {
    Polygon polygon;
    std::vector<Vec2> points;
    std::size_t parts = 0;
    bool wasTurned = false; ///< Some ring runs the other way than in the file.

    /// Adds an outer ring and its holes, turning each the way that its role asks. Empty
    /// rings are passed over.
    void addPart(std::vector<Ring> rings);
};

/// Gathers a scene for an importer. Throws ReadFailure as soon as it is over a limit.
class ImportBuilder {
public:
    /// `fallbackName` is for features that have none of their own.
    explicit ImportBuilder(std::string fallbackName) : m_fallbackName(std::move(fallbackName)) {}

    void add(Feature feature, const std::string& name = {});

    void addObject(Shape shape, const std::string& name, std::optional<Colour> colour = {});
    /// It keeps all but its name, if that is taken or empty, and its colour.
    void addObject(Object object, std::optional<Colour> colour);

    /// Notes something that has no counterpart in a scene, such as "LineString".
    void skip(const std::string& what, std::size_t count = 1) {
        if (count > 0)
            m_skipped[what] += count;
    }

    /// Notes, once however often it is said, where the scene departs from the file.
    void change(const std::string& sentence);

    /// Fails if there was nothing to import.
    Loaded finish();

private:
    std::string m_fallbackName;
    Scene m_scene;
    ObjectMaker m_maker{" "};
    std::map<std::string, std::size_t> m_skipped;
    std::vector<std::string> m_changes;
};

/// Why these vertices, as a file gives them, cannot be a ring, if they cannot.
std::optional<std::string> ringProblem(const Ring& ring);

} // namespace chalkline
