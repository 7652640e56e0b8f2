#pragma once

#include "core/session/page_form.h"
#include "core/session/view_options.h"

#include <QDialog>

namespace chalkline {

class PageStage;
class TextLine;

/// Asks for the words of a page, beside the page itself, on which its task and its question can be
/// tried. It deletes itself when it closes.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    CaptureDialog(PageForm form, const ViewOptions& options, QWidget* window);

    const PageForm& form() const { return m_form; }

private:
    /// The parts of a row that can change without being typed in.
    struct RowView {
        TextLine* remark = nullptr;
        std::function<void(const PageForm::Row&)> display;
    };

    QWidget* makeEditor(const PageForm::Row& row, RowView& view);
    QWidget* makeChooser(const PageForm::Row& row, RowView& view);
    QWidget* makeTicks(const PageForm::Row& row, RowView& view);
    void refresh();

    PageForm m_form;
    std::vector<RowView> m_rows;
    PageStage* m_stage;
    TextLine* m_problem;
    QPushButton* m_accept = nullptr;
    std::optional<LessonPage> m_staged;
};

} // namespace chalkline
