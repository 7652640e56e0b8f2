#include "app/window/prompts.h"

#include "app/files/background_load.h"
#include "app/window/table_dialog.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace chalkline {

namespace {

int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& headline,
                const QString& detail, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, QCoreApplication::applicationName(), {}, buttons, parent);
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b><p style='white-space:pre-wrap'>" +
                detail.toHtmlEscaped() + "</p>");
    box.setDefaultButton(buttons.testFlag(QMessageBox::Save) ? QMessageBox::Save : QMessageBox::Ok);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(QMessageBox::tr("&Don't save"));
    return box.exec();
}

} // namespace

QString DialogPrompts::askFileToOpen(const QString& title, const QString& folder,
                                     const QStringList& endings) {
    return QFileDialog::getOpenFileName(
        m_parent, title, folder,
        endings.isEmpty()
            ? QString()
            : tr("Everything that can be read (*.%1);;All files (*)").arg(endings.join(" *.")));
}

QString DialogPrompts::askFileToWrite(const QString& title, const QString& suggestedPath) {
    const QString ending = QFileInfo(suggestedPath).suffix();
    QFileDialog dialog(m_parent, title, suggestedPath,
                       tr("%1 files (*.%2)").arg(ending.toUpper(), ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

Prompts::Unsaved DialogPrompts::askAboutUnsaved(const QString& name) {
    const int answer =
        showMessage(m_parent, QMessageBox::NoIcon, tr("Save the changes to %1?").arg(name),
                    tr("They are lost if you do not."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer == QMessageBox::Save)
        return Unsaved::Save;
    return answer == QMessageBox::Discard ? Unsaved::Discard : Unsaved::Cancel;
}

std::optional<int> DialogPrompts::askChoice(const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), question,
                    QMessageBox::Cancel, m_parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::ActionRole));
    box.setDefaultButton(buttons.first());
    box.exec();
    const auto index = buttons.indexOf(box.clickedButton());
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index));
}

bool DialogPrompts::confirmTable(TableDialog& dialog) {
    return dialog.exec() == QDialog::Accepted;
}

bool DialogPrompts::waitFor(const BackgroundLoad& load, const QString& name) {
    using namespace std::chrono_literals;
    if (load.finishesWithin(250ms))
        return true;
    const std::array stages{tr("Reading the file"), tr("Working out its shapes"),
                            tr("Checking them")};
    QProgressDialog dialog({}, tr("Cancel"), 0, 0, m_parent);
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    dialog.setWindowTitle(QCoreApplication::applicationName());
    dialog.setMinimumWidth(380);
    const auto follow = [&] {
        const auto stage = static_cast<std::size_t>(load.stage());
        dialog.setLabelText(tr("Opening %1\nStep %2 of 3: %3…")
                                .arg(name, QString::number(stage + 1), stages.at(stage)));
    };
    follow();
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &dialog,
                     [&] { load.finishesWithin(0ms) ? dialog.accept() : follow(); });
    timer.start(30ms);
    return dialog.exec() == QDialog::Accepted && !dialog.wasCanceled();
}

void DialogPrompts::showProblem(const QString& headline, const QString& detail) {
    showMessage(m_parent, QMessageBox::Warning, headline, detail, QMessageBox::Ok);
}

void DialogPrompts::showInformation(const QString& headline, const QString& detail) {
    showMessage(m_parent, QMessageBox::NoIcon, headline, detail, QMessageBox::Ok);
}

void DialogPrompts::startAnotherWindow(const QString& path) {
    if (!QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                 path.isEmpty() ? QStringList() : QStringList{path}))
        showProblem(tr("Another window could not be opened"),
                    tr("Start Chalkline again for the rest of your work."));
}

} // namespace chalkline
