#include "app/window/help_menu.h"

#include "app/widgets/look.h"
#include "app/window/manual.h"
#include "app/window/prompts.h"

#include <QMenuBar>

namespace chalkline {

HelpMenu::HelpMenu(Prompts& prompts, QWidget* window) : QMenu(tr("&Help"), window) {
    m_search = addAction(look::icon("page-search"), tr("&Search…"), QKeySequence::Find, this,
                         &HelpMenu::searchRequested);
    m_search->setIconVisibleInMenu(false);
    addAction(tr("&Manual and shortcuts"), Qt::Key_F1, this, [window] {
        if (auto* open = window->findChild<Manual*>())
            return open->activateWindow();
        (new Manual(*window->findChild<QMenuBar*>(), window))->show();
    })->setWhatsThis(tr("Help, and the keys of the keyboard"));
    addAction(tr("&About Chalkline"), this, [&prompts] {
        prompts.showInformation(tr("Chalkline %1").arg(CHALKLINE_VERSION),
                                tr("Vector math and the geometry behind games.\n\n"
                                   "Built with Qt, GMP, giflib, libzip and zlib. The font is "
                                   "derived from Inter (SIL Open Font License), and "
                                   "most icons are from Lucide (ISC License)."));
    });
}

} // namespace chalkline
