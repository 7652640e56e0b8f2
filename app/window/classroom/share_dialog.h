#pragma once

#include "core/session/live_content.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;

namespace chalkline {

class FileController;
class TextLine;

/// Makes one file for students out of a lesson or a scene. It deletes itself when it closes.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    ShareDialog(LiveContent content, FileController& files, QWidget* window);

    Abilities abilities() const;

private:
    enum class Form { Page, Package, Paper };

    Form form() const;
    void refresh();
    void save();

    LiveContent m_content;
    FileController& m_files;
    QButtonGroup* m_forms;
    QButtonGroup* m_tools;
    QCheckBox* m_key;
    QCheckBox* m_opens;
    TextLine* m_message;
    QPushButton* m_save = nullptr;
};

} // namespace chalkline
