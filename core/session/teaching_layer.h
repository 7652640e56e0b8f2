#pragma once

#include "core/pages/exhibit.h"
#include "core/session/document.h"

/// What is drawn besides the objects themselves, the same on the canvas and in an export.
namespace chalkline {

/// The annotations and, during a run, the chosen method's step. An annotation that would give away
/// the answer of the run is left out.
Figure teachingFigure(const Document& document);

/// Traces, trails, ghosts, predictions and the impact that is being inspected. It may reach far
/// beyond the scene, so it has no say in framing.
Figure motionFigure(const Document& document);

/// All that the canvas and the panels are showing.
Exhibit exhibitOf(const Document& document);

/// None while a run is finding a ray's cells by itself.
std::optional<CellMethod> shadedCells(const Document& document);

} // namespace chalkline
