#pragma once

#include "core/pages/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QListWidget;
class QSpinBox;

namespace chalkline {

class Document;
class ExportPreview;
class FileController;
class TextLine;

/// Makes a worksheet, with a preview of every page. It deletes itself when it closes.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(FileController& files, const Document& document, QWidget* window);

private:
    WorksheetRequest request() const;
    void refresh();
    void save();

    FileController& m_files;
    Notation m_notation;
    ExportPreview* m_preview;
    Lesson m_lesson;
    QListWidget* m_topics;
    QComboBox* m_level;
    QCheckBox* m_own;
    QCheckBox* m_working;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QSpinBox* m_versions;
    QComboBox* m_paper;
    QCheckBox* m_key;
    TextLine* m_message;
};

} // namespace chalkline
