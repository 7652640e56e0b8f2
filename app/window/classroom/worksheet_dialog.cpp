#include "app/window/classroom/worksheet_dialog.h"

#include "app/export/fonts.h"
#include "app/export/writers.h"
#include "app/widgets/text_line.h"
#include "app/window/export/export_preview.h"
#include "app/window/file_controller.h"
#include "core/session/document.h"
#include "core/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QSpinBox>

namespace chalkline {

WorksheetDialog::WorksheetDialog(FileController& files, const Notation& notation, QWidget* window)
    : QDialog(window), m_files(files), m_notation(notation), m_preview(new ExportPreview),
      m_topic(new QComboBox), m_paper(new QComboBox),
      m_key(new QCheckBox(tr("Add a &key with the working"))),
      m_message(new TextLine({.colour = look::problem, .lines = 4})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Worksheet"));
    auto* form = new QFormLayout;
    const auto addNumber = [&](const QString& label, int least, std::size_t most, int value) {
        auto* box = new QSpinBox;
        box->setRange(least, static_cast<int>(most));
        box->setValue(value);
        form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, &WorksheetDialog::refresh);
        return box;
    };
    for (const PracticeTopic& topic : practiceTopics())
        m_topic->addItem(QString::fromStdString(translated(topic.title)));
    m_topic->setMaxVisibleItems(m_topic->count());
    form->addRow(tr("&Topic"), m_topic);
    m_count = addNumber(tr("&Questions"), 1, WorksheetRequest::mostExercises, 6);
    m_seed = addNumber(tr("&First version"), 0, 999'999, 1);
    m_seed->setToolTip(tr("The seed. The same number always gives the same questions."));
    m_versions = addNumber(tr("&Versions"), 1, WorksheetRequest::mostVersions, 1);
    m_paper->addItems({tr("A4"), tr("Letter")});
    m_paper->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
    form->addRow(tr("&Paper"), m_paper);
    m_key->setChecked(true);
    form->addRow(m_key);
    form->addRow(m_message);
    for (QComboBox* combo : {m_topic, m_paper})
        connect(combo, &QComboBox::activated, this, &WorksheetDialog::refresh);
    connect(m_key, &QCheckBox::toggled, this, &WorksheetDialog::refresh);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* right = new QVBoxLayout;
    right->addLayout(form, 1);
    right->addWidget(buttons);
    auto* both = new QHBoxLayout(this);
    both->setSpacing(16);
    both->addWidget(m_preview, 1);
    both->addLayout(right);
    resize(820, 660);
    refresh();
}

WorksheetRequest WorksheetDialog::request() const {
    return {&practiceTopics()[static_cast<std::size_t>(m_topic->currentIndex())],
            static_cast<std::uint64_t>(m_seed->value()),
            static_cast<std::size_t>(m_count->value()),
            static_cast<std::size_t>(m_versions->value()),
            m_key->isChecked(),
            static_cast<WorksheetRequest::Paper>(m_paper->currentIndex()),
            {},
            m_notation};
}

void WorksheetDialog::refresh() {
    m_preview->display(makeWorksheet(request(), bundledMetrics()));
}

void WorksheetDialog::save() {
    const QString path = m_files.askPath(tr("Save the worksheet"), "pdf", m_topic->currentText());
    if (path.isEmpty())
        return;
    if (const auto error = saveWorksheet(path, request()))
        return m_message->display(
            tr("%1: %2.").arg(QFileInfo(path).fileName(), QString::fromStdString(error->cause)));
    m_files.rememberFolderOf(path);
    emit m_files.done(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    accept();
}

} // namespace chalkline
