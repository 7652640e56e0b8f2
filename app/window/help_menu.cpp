#include "app/window/help_menu.h"

#include "app/window/prompts.h"

namespace chalkline {

HelpMenu::HelpMenu(Prompts& prompts, QWidget* window) : QMenu(tr("&Help"), window) {
    addAction(tr("&Mouse and keys"), Qt::Key_F1, this, [&prompts] {
        prompts.showInformation(tr("Mouse and keys"),
                                tr("Drag a tip, a tail, a vertex or a whole object.\n"
                                   "Hold Shift while dragging for whole lengths and 5°.\n"
                                   "Hold Ctrl while dragging for no snapping.\n"
                                   "Drag on empty space, or Shift-click, to select several.\n"
                                   "Double-click an edge to insert a vertex.\n"
                                   "Click a vertex and press Delete to remove it.\n"
                                   "The arrow keys nudge the selection.\n\n"
                                   "Page Down and Page Up step through a method, and Space plays.\n"
                                   "During a run ← and → step too, and nudge with Shift.\n\n"
                                   "Scroll to zoom. Drag with the right button to pan. F fits.\n"
                                   "Esc cancels a drag, or goes back to Select."));
    });
    addAction(tr("&About Chalkline"), this, [&prompts] {
        prompts.showInformation(tr("Chalkline %1").arg(CHALKLINE_VERSION),
                                tr("Vector math and the geometry behind games.\n\n"
                                   "Built with Qt, GMP, giflib, libzip and zlib. The font is "
                                   "derived from Inter (SIL Open Font License), and "
                                   "most icons are from Lucide (ISC License)."));
    });
}

} // namespace chalkline
