#include "app/window/file_menu.h"

#include "app/window/file_controller.h"

#include <QDir>

namespace chalkline {

FileMenu::FileMenu(FileController& files, QWidget* window)
    : QMenu(tr("&File"), window), m_files(files) {
    addAction(tr("&New"), QKeySequence::New, &files, &FileController::startNew);
    addAction(tr("&Open…"), QKeySequence::Open, &files, &FileController::chooseAndOpen);
    m_recent = addMenu(tr("Open &recent"));
    m_recent->setObjectName("recentMenu");
    connect(m_recent, &QMenu::aboutToShow, this, &FileMenu::fillRecent);
    addAction(tr("Open the e&xample"), &files, &FileController::openExample);
    addSeparator();
    addAction(tr("&Save"), QKeySequence::Save, &files, &FileController::save);
    addAction(tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &files, &FileController::saveAs);
    m_export = addMenu(tr("&Export"));
    m_export->addAction(tr("&SVG picture…"), &files, [&files] { files.exportAs("svg"); });
    m_export->addAction(tr("&PNG picture…"), Qt::CTRL | Qt::Key_E, &files,
                        [&files] { files.exportAs("png"); });
    addSeparator();
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, &QWidget::close);
}

void FileMenu::fillRecent() {
    m_recent->clear();
    const QStringList paths = m_files.recentFiles();
    for (const QString& path : paths)
        m_recent->addAction(QDir::toNativeSeparators(path).replace("&", "&&"), &m_files,
                            [this, path] { m_files.open(path); });
    if (paths.isEmpty()) {
        m_recent->addAction(tr("No recent files"))->setEnabled(false);
        return;
    }
    m_recent->addSeparator();
    m_recent->addAction(tr("Clear this list"), &m_files, &FileController::clearRecentFiles);
}

} // namespace chalkline
