#pragma once

#include <QMenu>

namespace chalkline {

class FileController;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(FileController& files, QWidget* window);

    QMenu* exportMenu() const { return m_export; }

private:
    void fillRecent();

    FileController& m_files;
    QMenu* m_recent;
    QMenu* m_export;
};

} // namespace chalkline
