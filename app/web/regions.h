#pragma once

#include "app/web/controls.h"
#include "app/web/workspace.h"

/// The parts of the page. Each is made afresh from the workspace, and is empty when it has nothing
/// to show. None of them knows any topic: they draw `Findings` and traces.
namespace chalkline::web {

Markup barRegion(Workspace& work, Controls& controls);
Markup lessonRegion(Workspace& work, Controls& controls);
Markup questionRegion(Workspace& work, Controls& controls);
Markup resultsRegion(Workspace& work, Controls& controls);
Markup stepsRegion(Workspace& work, Controls& controls);
Markup objectsRegion(Workspace& work, Controls& controls);
/// What lies over the canvas, and what lies just under it.
Markup overRegion(Workspace& work, Controls& controls);
Markup underRegion(Workspace& work, Controls& controls);
Markup statusRegion(Workspace& work, Controls& controls);
/// The list of pages, and the forms for writing one and for sharing.
Markup pagesRegion(Workspace& work, Controls& controls);
Markup formRegion(Workspace& work, Controls& controls);
Markup marksRegion(Workspace& work, Controls& controls);

/// The panel of the balls' run, for `resultsRegion`.
Markup collisionPanel(Workspace& work, Controls& controls);

/// The next built-in level, or the first.
void openNextLevel(Workspace& work);

/// Whether it was a key that the page has a use for. `key` is as the browser names it.
bool pressKey(Workspace& work, const std::string& key, KeyEvent event, bool isOnCanvas);

} // namespace chalkline::web
