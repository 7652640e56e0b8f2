#include "app/window/classroom/capture_dialog.h"

#include "app/widgets/listening.h"
#include "app/widgets/text_line.h"
#include "core/classroom/task_check.h"
#include "core/formula/tokens.h"
#include "core/session/document.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace chalkline {

namespace {

/// Checks that suit a page, each with what it means.
QList<std::pair<QString, QString>> exampleChecks(const LessonPage& page) {
    const auto tr = [](const char* text) { return CaptureDialog::tr(text); };
    const Focus focus = focusOn(page.scene, {}, {});
    QList<std::pair<QString, QString>> examples;
    const auto add = [&](bool suits, const QString& check, const QString& meaning) {
        if (suits)
            examples.append({check, meaning});
    };
    const auto nameOf = [](const ObjectPtr& vector) {
        return vector ? QString::fromStdString(nameInFormula(vector->name)) : QString();
    };
    const QString u = nameOf(focus.firstVector);
    const QString v = nameOf(focus.secondVector);
    add(!u.isEmpty(), QString("|%1| = 5").arg(u), tr("it has this length"));
    add(!v.isEmpty(), QString("dot(%1, %2) = 0").arg(u, v), tr("they are at a right angle"));
    add(!v.isEmpty(), QString("%1 + %2 = (2, 5)").arg(u, v), tr("they have this sum"));
    add(focus.point && focus.polygon, "inside", tr("the point is in the shape"));
    add(focus.point && focus.polygon, "crossings = 2", tr("its ray crosses two edges"));
    add(focus.ray && focus.polygon, "trueHit", tr("the ray hits the shape"));
    add(focus.comparesSegments, "meet", tr("the two segments meet"));
    add(focus.ball != nullptr, "bounces > 2", tr("the ball has bounced three times"));
    add(page.needs(PanelId::Deflection), "scored", tr("the ball has reached the goal"));
    add(page.steps.has_value(), "finished", tr("the last step is shown"));
    return examples;
}

} // namespace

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
    m_check->setInsertPolicy(QComboBox::NoInsert);
    for (const auto& [check, meaning] : exampleChecks(m_page))
        m_check->addItem(tr("%1  –  %2").arg(check, meaning), check);
    connect(m_check, &QComboBox::activated, this,
            [this](int index) { m_check->setEditText(m_check->itemData(index).toString()); });
    m_check->setCurrentText(QString::fromStdString(m_page.task.check));
    form->addRow(tr("&Done when"), m_check);
    m_verdict->setObjectName("checkVerdict");
    form->addRow({}, m_verdict);
    m_praise = addLine(tr("Then &say"), m_page.task.praise, tr("Zero means a right angle."));

    form->addRow(tr("Panels"), makePanelChoices());
    form->addRow(
        {},
        new TextLine({.colour = look::muted, .lines = 2},
                     tr("When presenting, a pair of vectors gives the results that are drawn on "
                        "the canvas. Choose those in the Vectors panel before you capture.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("Keep the page"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_check, &QComboBox::editTextChanged, this, &CaptureDialog::judgeCheck);
    judgeCheck();
    m_title->setFocus();
    resize(760, 470);
}

/// Only the panels that have something to show are offered.
QLayout* CaptureDialog::makePanelChoices() {
    const std::array titles{tr("Vectors"),   tr("Containment"), tr("Ray cells"), tr("Intersection"),
                            tr("Collision"), tr("Deflection"),  tr("Steps"),     tr("Working")};
    auto* row = new QHBoxLayout;
    for (const PanelId panel : m_page.panels) {
        m_panels.append(new QCheckBox(titles.at(static_cast<std::size_t>(panel))));
        m_panels.back()->setChecked(true);
        row->addWidget(m_panels.back());
    }
    row->addStretch();
    return row;
}

void CaptureDialog::untickAllBut(const std::vector<PanelId>& panels) {
    for (qsizetype i = 0; const PanelId panel : m_page.panels)
        m_panels[i++]->setChecked(std::count(panels.begin(), panels.end(), panel) > 0);
}

LessonPage CaptureDialog::page() const {
    LessonPage written = m_page;
    written.title = m_title->text().toStdString();
    written.text = m_text->toPlainText().toStdString();
    written.task = {m_task->text().toStdString(), m_check->currentText().trimmed().toStdString(),
                    m_praise->text().toStdString()};
    written.panels.clear();
    for (qsizetype i = 0; const PanelId panel : m_page.panels)
        if (m_panels[i++]->isChecked())
            written.panels.push_back(panel);
    if (!written.needs(PanelId::Steps))
        written.steps.reset();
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
        m_verdict->display(explained(outcome.error()));
    else if (check.empty())
        m_verdict->display(tr("Leave it empty, pick an example, or compare any two formulas. The "
                              "manual lists what else can be named."));
    else
        m_verdict->display(*outcome ? tr("That is true already, so there would be nothing to do.")
                                    : tr("That is not true yet, so it makes a task."));
}

} // namespace chalkline
