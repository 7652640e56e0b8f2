#include "app/window/check_dialog.h"

#include "app/export/fonts.h"
#include "app/files/save.h"
#include "app/files/student_program.h"
#include "app/widgets/look.h"
#include "app/window/file_controller.h"
#include "app/window/prompts.h"
#include "core/session/document.h"
#include "core/teaching/checking/failure_scene.h"
#include "core/teaching/steps/shown_code.h"
#include "core/text/words.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QThread>

namespace chalkline {

namespace {

/// As `QProcess::splitCommand` reads it back.
QString commandLineOf(QStringList words) {
    for (QString& word : words)
        if (word.contains(' ') || word.contains('"'))
            word = '"' + word.replace('"', R"(""")") + '"';
    return words.join(' ');
}

QHBoxLayout* rowOf(QWidget* stretched, std::initializer_list<QWidget*> others) {
    auto* row = new QHBoxLayout;
    row->addWidget(stretched, 1);
    for (QWidget* other : others)
        row->addWidget(other);
    return row;
}

} // namespace

CheckDialog::CheckDialog(Document& document, FileController& files, Prompts& prompts,
                         QWidget* window)
    : QDialog(window), m_document(document), m_files(files), m_prompts(prompts),
      m_task(new QComboBox), m_language(new QComboBox), m_formats(new QLabel),
      m_command(new QLineEdit), m_run(addButton({}, &CheckDialog::startOrStop)),
      m_headline(new QLabel), m_details(new QPlainTextEdit),
      m_step(addButton(tr("&Step through that case"), &CheckDialog::stepThrough)) {
    setWindowTitle(tr("Check my code"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const CodeTask* each : allCodeTasks()) {
        m_task->addItem(chalkline::tr(each->title));
        if (findAlgorithm(each->algorithms.front())->question == document.playback().question())
            m_task->setCurrentIndex(m_task->count() - 1);
    }
    for (const CodeLanguage language : std::span(allCodeLanguages).subspan(1))
        m_language->addItem(QString::fromStdString(titleOf(language, algorithmTable().front())));
    m_task->setObjectName("codeTask");
    m_language->setAccessibleName(tr("Language"));
    m_formats->setWordWrap(true);
    m_command->setObjectName("command");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText(tr("The command that runs it, such as python3 inside.py"));
    m_headline->setObjectName("checkHeadline");
    m_headline->setFont(bundledFont(16, QFont::DemiBold));
    m_details->setAccessibleName(tr("Results"));
    m_details->setObjectName("checkDetails");
    m_details->setReadOnly(true);
    m_details->setPlaceholderText(tr(
        "Your program reads a case from each line of its input, and prints an answer on one line. "
        "A starter does that for you, and leaves the algorithm."));
    m_run->setDefault(true);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Task"), m_task);
    form->addRow({}, m_formats);
    form->addRow(tr("To begin"),
                 rowOf(m_language, {addButton(tr("Save a st&arter…"), &CheckDialog::saveStarter)}));
    form->addRow(tr("Program"),
                 rowOf(m_command, {addButton(tr("&Choose…"), &CheckDialog::chooseProgram), m_run}));
    form->addRow(m_headline);
    form->addRow(m_details);
    form->addRow(rowOf(new QWidget, {m_step, addButton(tr("Close"), &CheckDialog::reject)}));
    connect(m_task, &QComboBox::activated, this, [this] { display({}); });
    connect(m_command, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_run->setEnabled(m_worker || !text.trimmed().isEmpty());
    });
    display({});
    look::fitOver(*this, {660, 560});
}

CheckDialog::~CheckDialog() {
    m_isCancelled = true;
    if (m_worker)
        m_worker->wait();
}

const CodeTask& CheckDialog::task() const {
    return *allCodeTasks().at(static_cast<std::size_t>(m_task->currentIndex()));
}

QPushButton* CheckDialog::addButton(const QString& text, void (CheckDialog::*act)()) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void CheckDialog::saveStarter() {
    const auto index = static_cast<std::size_t>(m_language->currentIndex());
    const CodeLanguage language = allCodeLanguages.at(index + 1);
    const QString name = QString::fromUtf8(task().id) + std::array{".py", ".js", ".cpp"}.at(index);
    const QString path = m_prompts.askFileToWrite(tr("Save a starter"), name);
    if (path.isEmpty())
        return;
    const std::string text =
        findAlgorithm(task().algorithms.front())->listing->in(language).starterText();
    if (const auto error = saveBytes(path, QByteArray::fromStdString(text)))
        return m_prompts.showProblem(tr("The starter could not be saved"),
                                     QString::fromStdString(error->text()));
    const bool isCompiled = language == CodeLanguage::Cpp;
    display({});
    m_command->setText(isCompiled ? QString() : commandLineOf(commandFor(path)));
    m_details->setPlainText(
        (isCompiled
             ? tr("Write the algorithm in %1. Compile it, and choose the program that this makes.")
             : tr("Write the algorithm in %1, and then run it here."))
            .arg(path));
}

void CheckDialog::chooseProgram() {
    if (const QString path = m_prompts.askFileToOpen(tr("Open"), {}, {}); !path.isEmpty())
        m_command->setText(commandLineOf(commandFor(path)));
}

void CheckDialog::startOrStop() {
    m_isCancelled = m_worker != nullptr;
    if (m_worker)
        return;
    const auto verdict = std::make_shared<CodeVerdict>();
    m_worker.reset(QThread::create(
        [this, verdict, chosen = &task(), command = QProcess::splitCommand(m_command->text())] {
            const std::vector<CodeCase> cases = casesFor(*chosen, 1, usualCaseCount);
            *verdict = judge(*chosen, cases, runProgram(command, inputFor(cases), m_isCancelled));
        }));
    connect(m_worker.get(), &QThread::finished, this, [this, verdict] {
        m_worker->wait();
        m_worker.reset();
        display(*verdict);
    });
    display({});
    m_worker->start();
}

void CheckDialog::display(std::optional<CodeVerdict> verdict) {
    m_verdict = std::move(verdict);
    m_formats->setText(chalkline::tr(task().formats));
    m_task->setEnabled(!m_worker);
    m_run->setText(m_worker ? tr("Sto&p") : tr("&Run"));
    m_run->setEnabled(m_worker || !m_command->text().trimmed().isEmpty());
    m_step->setEnabled(m_verdict && m_verdict->smallest);
    m_headline->setText(m_verdict  ? QString::fromStdString(verdictHeadline(*m_verdict))
                        : m_worker ? tr("Running…")
                                   : QString());
    const Tone tone = !m_verdict ? Tone::Advice : m_verdict->isRight() ? Tone::Right : Tone::Wrong;
    m_headline->setStyleSheet("color: " + look::colourOf(tone).name());
    m_details->setPlainText(m_verdict ? QString::fromStdString(verdictDetails(*m_verdict))
                                      : QString());
}

void CheckDialog::stepThrough() {
    if (!m_files.openBuiltIn(sceneOfFailure(*m_verdict)))
        return;
    m_document.playback().invite(guestMethodOf(*m_verdict));
    parentWidget()->activateWindow();
    hide();
}

} // namespace chalkline
