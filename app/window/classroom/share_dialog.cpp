#include "app/window/classroom/share_dialog.h"

#include "app/export/lesson_pdf.h"
#include "app/export/live_page.h"
#include "app/files/save.h"
#include "app/widgets/listening.h"
#include "app/widgets/text_line.h"
#include "app/window/file_controller.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QUrl>

namespace chalkline {

ShareDialog::ShareDialog(LiveContent content, FileController& files, QWidget* window)
    : QDialog(window), m_content(std::move(content)), m_files(files),
      m_forms(new QButtonGroup(this)), m_tools(new QButtonGroup(this)),
      m_key(new QCheckBox(tr("Add a sheet with the &answers"))),
      m_opens(new QCheckBox(tr("&Open it afterwards, to see it as a student will"))),
      m_message(new TextLine({.lines = 3})) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Share"));
    auto* column = new QVBoxLayout(this);
    const auto addForm = [&](Form form, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setChecked(form == Form::Page);
        m_forms->addButton(button, static_cast<int>(form));
        column->addWidget(button);
    };
    addForm(Form::Page, tr("One &web page, which works offline in any browser"));
    addForm(Form::Package, tr("A SCORM 1.2 &package, which reports marks to a learning platform"));
    if (std::holds_alternative<Lesson>(m_content.subject))
        addForm(Form::Paper, tr("A P&DF to print"));
    connect(m_forms, &QButtonGroup::idClicked, this, &ShareDialog::refresh);

    column->addSpacing(8);
    column->addWidget(
        new TextLine({.weight = QFont::DemiBold}, tr("Besides dragging, students have")));
    auto* tools = new QGridLayout;
    m_tools->setExclusive(false);
    const std::vector<AbilityInfo> all = allAbilities();
    const int rows = static_cast<int>(all.size() + 1) / 2;
    for (int i = 0; const AbilityInfo& info : all) {
        auto* box = new QCheckBox(QString::fromStdString(info.title));
        box->setChecked(m_content.abilities.contains(info.ability));
        m_tools->addButton(box, static_cast<int>(info.ability));
        tools->addWidget(box, i % rows, i / rows);
        ++i;
    }
    column->addLayout(tools);
    column->addSpacing(8);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("&Save the file…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ShareDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (QWidget* part : std::initializer_list<QWidget*>{m_key, m_opens, m_message, buttons})
        column->addWidget(part);
    refresh();
}

ShareDialog::Form ShareDialog::form() const {
    return static_cast<Form>(m_forms->checkedId());
}

Abilities ShareDialog::abilities() const {
    Abilities chosen;
    for (QAbstractButton* box : m_tools->buttons())
        if (box->isChecked())
            chosen.insert(static_cast<Ability>(m_tools->id(box)));
    return chosen;
}

void ShareDialog::refresh() {
    const bool isLive = form() != Form::Paper;
    for (QAbstractButton* box : m_tools->buttons())
        box->setEnabled(isLive);
    m_key->setVisible(!isLive);
    m_opens->setVisible(form() != Form::Package);
    const auto obstacle = isLive ? whyNoLivePage() : std::nullopt;
    m_save->setEnabled(!obstacle);
    m_message->setColour(obstacle ? look::problem : look::muted);
    if (obstacle)
        m_message->display(explained(*obstacle));
    else if (isLive && std::holds_alternative<Lesson>(m_content.subject))
        m_message->display(tr("Students choose Hand in, and send you a small file. Drop a folder "
                              "of those on this window to mark them. The page holds its answers, "
                              "so it suits homework and not exams."));
    else
        m_message->display(QString());
}

void ShareDialog::save() {
    const std::array endings{"html", "zip", "pdf"};
    const QString path = m_files.askPath(tr("Share"), endings.at(static_cast<std::size_t>(form())),
                                         QString::fromStdString(m_content.title()));
    if (path.isEmpty())
        return;
    m_content.abilities = abilities();
    m_content.reportsToPlatform = form() == Form::Package;
    const bool isLetter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    const auto bytes = form() == Form::Paper
                           ? writeLessonPdf(std::get<Lesson>(m_content.subject),
                                            isLetter ? WorksheetRequest::Paper::Letter
                                                     : WorksheetRequest::Paper::A4,
                                            m_key->isChecked())
                           : writeLivePage(m_content);
    if (const auto error = bytes ? saveBytes(path, *bytes) : bytes.error()) {
        m_message->setColour(look::problem);
        return m_message->display(error->text());
    }
    m_files.rememberFolderOf(path);
    emit m_files.done(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    if (m_opens->isChecked() && form() != Form::Package)
        QDesktopServices::openUrl(QUrl::fromLocalFile(path));
    accept();
}

} // namespace chalkline
