#include "app/window/classroom/capture_dialog.h"

#include "app/document/document.h"
#include "app/widgets/text_line.h"
#include "core/classroom/task_check.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chalkline {

CaptureDialog::CaptureDialog(LessonPage page, const std::string& lessonTitle, QWidget* window)
    : QDialog(window), m_page(std::move(page)),
      m_text(new QPlainTextEdit(QString::fromStdString(m_page.text))), m_check(new QComboBox),
      m_verdict(new TextLine({.lines = 2})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Capture a page"));
    auto* form = new QFormLayout(this);
    const auto addLine = [&](const QString& label, const std::string& text,
                             const QString& example) {
        auto* line = new QLineEdit(QString::fromStdString(text));
        line->setObjectName(QString(label).remove('&'));
        line->setPlaceholderText(example);
        form->addRow(label, line);
        return line;
    };
    m_lessonTitle = addLine(tr("&Lesson"), lessonTitle, {});
    m_title = addLine(tr("&Page"), m_page.title, tr("Its heading"));
    m_text->setPlaceholderText(
        tr("A few sentences. Write **two stars** round what should be bold."));
    m_text->setTabChangesFocus(true);
    form->addRow(tr("&Text"), m_text);
    m_task = addLine(tr("T&ask"), m_page.task.text, tr("Drag v until the dot product is zero."));
    m_check->setObjectName("check");
    m_check->setEditable(true);
    m_check->setCompleter(nullptr);
    m_check->addItems({"dot(u, v) = 0", "u + v = (2, 5)", "|u| = 5 and u.x < 0", "inside",
                       "crossings = 2", "trueHit", "meet", "bounces > 2", "scored", "finished"});
    m_check->setCurrentText(QString::fromStdString(m_page.task.check));
    form->addRow(tr("&Done when"), m_check);
    m_verdict->setObjectName("checkVerdict");
    form->addRow({}, m_verdict);
    m_praise = addLine(tr("Then &say"), m_page.task.praise, tr("Zero means a right angle."));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Keep the page"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_check, &QComboBox::editTextChanged, this, &CaptureDialog::judgeCheck);
    judgeCheck();
    m_title->setFocus();
    resize(620, 420);
}

LessonPage CaptureDialog::page() const {
    LessonPage written = m_page;
    written.title = m_title->text().toStdString();
    written.text = m_text->toPlainText().toStdString();
    written.task = {m_task->text().toStdString(), m_check->currentText().trimmed().toStdString(),
                    m_praise->text().toStdString()};
    return written;
}

std::string CaptureDialog::lessonTitle() const {
    return m_lessonTitle->text().toStdString();
}

void CaptureDialog::judgeCheck() {
    const std::string check = page().task.check;
    const Focus focus = focusOn(m_page.scene, {}, {});
    const Result<bool> outcome = check.empty() ? false : holds(check, {m_page.scene, focus});
    m_accept->setEnabled(static_cast<bool>(outcome));
    m_verdict->setColour(outcome && !*outcome ? look::muted : look::problem);
    if (!outcome)
        m_verdict->display(asSentence(outcome.error()));
    else if (check.empty())
        m_verdict->display(tr("Leave it empty, pick an example, or compare any two formulas. The "
                              "manual lists what else can be named."));
    else
        m_verdict->display(*outcome ? tr("That is true already, so there would be nothing to do.")
                                    : tr("That is not true yet, so it makes a task."));
}

} // namespace chalkline
