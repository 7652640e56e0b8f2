#pragma once

#include "core/pages/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace chalkline {

class ExportPreview;
class FileController;
class TextLine;

/// Makes a worksheet, with a preview of every page. It deletes itself when it closes.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(FileController& files, const Notation& notation, QWidget* window);

private:
    WorksheetRequest request() const;
    void refresh();
    void save();

    FileController& m_files;
    Notation m_notation;
    ExportPreview* m_preview;
    QComboBox* m_topic;
    QSpinBox* m_count;
    QSpinBox* m_seed;
    QSpinBox* m_versions;
    QComboBox* m_paper;
    QCheckBox* m_key;
    TextLine* m_message;
};

} // namespace chalkline
