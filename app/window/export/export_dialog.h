#pragma once

#include "app/export/formats.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;

namespace chalkline {

class Document;
class ExportForm;
class ExportPreview;
class FileController;
class TextLine;

/// Exports, copies and prints, with a live preview. It keeps its choices from one time to the next.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Copy { Picture, Svg };

    ExportDialog(Document& document, FileController& files, QWidget* window);

    void present();
    /// These work without showing the dialog, with the choices as they stand.
    void copyScene(Copy how);
    void printScene();

    /// During an export, it cancels that instead of closing.
    void reject() override;

private:
    void refresh();
    void save();
    void copy(Copy copy);
    void print();
    /// Does something long with the job, showing its progress. True if it was finished.
    bool perform(const QString& subject,
                 const std::function<std::optional<Error>(const ExportJob&)>& task);

    Document& m_document;
    FileController& m_files;
    ExportForm* m_form;
    ExportPreview* m_preview;
    TextLine* m_message;
    QProgressBar* m_progress;
    QList<QPushButton*> m_drawingButtons;
    QPushButton* m_print;
    QPushButton* m_close;
    QPushButton* m_save;
    QTimer m_refreshing;
    bool m_isBusy = false;
    bool m_isCancelled = false;
};

} // namespace chalkline
