#include "app/window/balls_menu.h"

#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/widgets/listening.h"
#include "app/window/file_controller.h"
#include "core/session/document.h"

namespace chalkline {

BallsMenu::BallsMenu(Document& document, FileController& files, QWidget* window)
    : QMenu(tr("&Balls"), window), m_document(document), m_files(files) {
    BallPlay* balls = &document.balls();
    const QList<QAction*> transport{
        addAction(tr("&Run or pause\tSpace"), this, [balls] { balls->togglePlay(); }),
        addAction(tr("One frame &forward"), Qt::Key_Period, this, [balls] { balls->forward(); }),
        addAction(tr("One frame &back"), Qt::Key_Comma, this, [balls] { balls->back(); }),
        addAction(tr("Re&set"), Qt::Key_0, this, [balls] { balls->reset(); })};
    listen(document.changed, this, [transport, balls] {
        for (QAction* action : transport)
            action->setEnabled(balls->run() != nullptr);
    });
    addSeparator();

    addAction(tr("Open the &example: five ways to bounce"), this, [this, balls] {
        if (m_files.openBuiltIn(loadFile(":/scenes/bounces.chalk")->scene))
            balls->setGhosts({allBallMethods.begin(), allBallMethods.end() - 1});
    });
    QMenu* levels = addMenu(tr("Play &Deflection"));
    connect(levels, &QMenu::aboutToShow, this, [this, levels] {
        if (levels->isEmpty())
            for (const Scene& level : builtInLevels())
                levels->addAction(QString::fromStdString(level.title), this,
                                  [this, &level] { m_files.openBuiltIn(level); });
    });
}

void BallsMenu::openNextLevel() {
    const auto number = levelNumberOf(m_document.committed());
    m_files.openBuiltIn(builtInLevels().at(number ? (*number + 1) % builtInLevels().size() : 0));
}

} // namespace chalkline
