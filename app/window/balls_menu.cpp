#include "app/window/balls_menu.h"

#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/window/file_controller.h"
#include "app/window/session_actions.h"
#include "core/classroom/built_in.h"
#include "core/session/session.h"

namespace chalkline {

BallsMenu::BallsMenu(Session& session, FileController& files, QWidget* window)
    : QMenu(tr("&Balls"), window), m_document(session.document()), m_files(files) {
    BallPlay* balls = &m_document.balls();
    addSessionAction(*this, session, Action::RunBalls, tr("&Run or pause\tSpace"));
    addSessionAction(*this, session, Action::FrameForward, tr("One frame &forward"),
                     {Qt::Key_Period});
    addSessionAction(*this, session, Action::FrameBack, tr("One frame &back"), {Qt::Key_Comma});
    addSessionAction(*this, session, Action::ResetBalls, tr("Re&set"), {Qt::Key_0});
    addSeparator();

    addAction(tr("Open the &example: five ways to bounce"), this, [this, balls] {
        if (m_files.openBuiltIn(inUsersLanguage(loadFile(":/scenes/bounces.chalk")->scene)))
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
