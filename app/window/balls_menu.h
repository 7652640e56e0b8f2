#pragma once

#include <QMenu>

namespace chalkline {

class Document;
class FileController;
class Session;

/// Running the balls, and the levels of the game.
class BallsMenu : public QMenu {
    Q_OBJECT

public:
    BallsMenu(Session& session, FileController& files, QWidget* window);

    /// After the last, or from a scene that is no built-in level, it is the first.
    void openNextLevel();

private:
    Document& m_document;
    FileController& m_files;
};

} // namespace chalkline
