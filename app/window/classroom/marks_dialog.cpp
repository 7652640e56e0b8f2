#include "app/window/classroom/marks_dialog.h"

#include "app/files/save.h"
#include "app/widgets/text_line.h"
#include "app/window/classroom/class_picture_view.h"
#include "app/window/classroom/page_stage.h"
#include "app/window/file_controller.h"
#include "core/classroom/marks_csv.h"
#include "core/classroom/slips.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace chalkline {

namespace {

constexpr int columnsBeforePages = 2;

QTableWidget* makeMarksTable(const QStringList& headings, const char* name) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setObjectName(name);
    table->setHorizontalHeaderLabels(headings);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setWordWrap(false);
    return table;
}

QTableWidgetItem* setCell(QTableWidget& table, int row, int column, const QVariant& value) {
    auto* item = new QTableWidgetItem;
    item->setData(Qt::DisplayRole, value);
    table.setItem(row, column, item);
    return item;
}

QString studentLabel(const StudentMarks& student) {
    return student.handIn.student.empty()
               ? MarksDialog::tr("(no name)")
               : QString::fromStdString(labelText(student.handIn.student, 40));
}

} // namespace

MarksDialog::MarksDialog(Lesson lesson, ClassMarks marks, const ViewOptions& options,
                         FileController& files, QWidget* window)
    : QDialog(window), m_lesson(std::move(lesson)), m_marks(std::move(marks)),
      m_pages(markedPagesOf(m_lesson)), m_files(files), m_replies(new QPlainTextEdit),
      m_stage(new PageStage(options)), m_picture(new ClassPictureView(m_lesson, m_marks.students)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Marks"));
    auto* tabs = new QTabWidget;
    tabs->addTab(makeStudentsTab(), tr("&Students"));
    tabs->addTab(makeMistakesTab(), tr("Commonest &mistakes"));
    tabs->setTabEnabled(tabs->addTab(m_picture, tr("&All answers on one picture")),
                        std::any_of(m_lesson.pages.begin(), m_lesson.pages.end(), hasClassPicture));
    if (!m_marks.unmarked.empty())
        tabs->addTab(makeUnmarkedTab(), QString::fromStdString(trCounted("{0} file &not marked",
                                                                         "{0} files &not marked",
                                                                         m_marks.unmarked.size())));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("Save as &CSV…"), QDialogButtonBox::ActionRole),
            &QPushButton::clicked, this, &MarksDialog::saveCsv);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* summary = new TextLine({.weight = QFont::DemiBold, .size = 15}, headline());
    summary->setObjectName("marksHeadline");
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary, 1);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    if (const auto warning = warningOfRepeats(m_marks.students))
        column->addWidget(
            new TextLine({.colour = look::problem}, QString::fromStdString(*warning)));
    column->addLayout(footer);
    look::fitOver(*this, {1240, 800});
    m_table->setCurrentCell(0, m_pages.empty() ? 0 : columnsBeforePages);
}

QString MarksDialog::headline() const {
    double total = 0;
    for (const StudentMarks& student : m_marks.students)
        total += static_cast<double>(student.score);
    return QString::fromStdString(trCounted(
        "{1}: {0} hand-in, with {2} of {3}", "{1}: {0} hand-ins, with a mean of {2} of {3}",
        m_marks.students.size(), m_lesson.title,
        numberText(total / static_cast<double>(m_marks.students.size()),
                   m_marks.students.size() > 1 ? 1 : 0),
        groupedText(m_marks.students.front().outOf)));
}

void MarksDialog::fillStudentRow(int row, std::size_t index) {
    const StudentMarks& student = m_marks.students[index];
    const auto namesakes = std::count_if(
        m_marks.students.begin(), m_marks.students.end(),
        [&](const StudentMarks& other) { return other.handIn.student == student.handIn.student; });
    const QString file = m_marks.files.at(static_cast<qsizetype>(index));
    QTableWidgetItem* name = setCell(
        *m_table, row, 0,
        namesakes > 1 ? QString("%1 (%2)").arg(studentLabel(student), QFileInfo(file).fileName())
                      : studentLabel(student));
    name->setData(Qt::UserRole, static_cast<int>(index));
    name->setToolTip(look::plainToolTip(QDir::toNativeSeparators(file)));
    setCell(*m_table, row, 1, static_cast<int>(student.score))->setTextAlignment(Qt::AlignCenter);
    for (int column = columnsBeforePages; const std::size_t page : m_pages) {
        const PageMark& mark = student.pages[page];
        QTableWidgetItem* item =
            setCell(*m_table, row, column++, QString::fromStdString(markText(mark)));
        item->setTextAlignment(Qt::AlignCenter);
        item->setForeground(mark.grade == Grade::Right   ? look::textColour(Ink::Green)
                            : mark.score > 0             ? look::text
                            : mark.grade == Grade::Wrong ? look::problem
                                                         : look::muted);
        if (!mark.slips.empty()) {
            item->setBackground(look::attentionWash);
            item->setToolTip(look::plainToolTip(titleOf(mark.slips.front())));
        }
    }
}

QWidget* MarksDialog::makeStudentsTab() {
    QStringList headings{tr("Student"), tr("Score")};
    for (const std::size_t page : m_pages)
        headings.append(QString::number(page + 1));
    m_table = makeMarksTable(headings, "marksTable");
    m_table->setAccessibleName(tr("Marks"));
    for (int column = columnsBeforePages; const std::size_t page : m_pages)
        m_table->horizontalHeaderItem(column++)->setToolTip(
            look::plainToolTip(QString::fromStdString(pageHeading(m_lesson, page))));
    m_table->setRowCount(static_cast<int>(m_marks.students.size()));
    for (int row = 0; row < m_table->rowCount(); ++row)
        fillStudentRow(row, static_cast<std::size_t>(row));
    m_table->horizontalHeader()->setDefaultSectionSize(52);
    m_table->setColumnWidth(1, 70);
    m_table->resizeColumnToContents(0);
    m_table->setColumnWidth(0, std::clamp(m_table->columnWidth(0) + 16, 140, 260));
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::AscendingOrder);
    connect(m_table, &QTableWidget::currentCellChanged, this, &MarksDialog::showStudent);

    m_replies->setObjectName("replies");
    m_replies->setAccessibleName(tr("Replies"));
    m_replies->setReadOnly(true);
    m_replies->setFixedHeight(112);
    auto* tab = new QWidget;
    auto* grid = new QGridLayout(tab);
    grid->addWidget(m_table, 0, 0);
    grid->addWidget(
        new TextLine(
            {.colour = look::muted},
            tr("An amber cell had a known mistake. Click any cell to see that student's page.")),
        1, 0);
    grid->addWidget(m_replies, 2, 0);
    grid->addWidget(m_stage, 0, 1, 3, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return tab;
}

QWidget* MarksDialog::makeMistakesTab() {
    QTableWidget* table =
        makeMarksTable({tr("Students"), tr("Mistake"), tr("Page"), tr("Who")}, "mistakesTable");
    table->setAccessibleName(tr("Mistakes"));
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    const std::vector<CommonMistake> mistakes = commonMistakesOf(m_marks.students);
    table->setRowCount(static_cast<int>(mistakes.size()));
    for (int row = 0; const CommonMistake& mistake : mistakes) {
        QStringList names;
        for (const std::size_t student : mistake.students)
            names.append(studentLabel(m_marks.students[student]));
        setCell(*table, row, 0, static_cast<int>(names.size()))->setTextAlignment(Qt::AlignCenter);
        setCell(*table, row, 1, titleOf(mistake.slip));
        setCell(*table, row, 2,
                QString::fromStdString(labelText(pageHeading(m_lesson, mistake.page), 40)));
        setCell(*table, row++, 3, names.join(", "))
            ->setToolTip(look::plainToolTip(names.join(", ")));
    }
    table->resizeColumnsToContents();
    table->horizontalHeader()->setSectionResizeMode(3, QHeaderView::Stretch);
    connect(table, &QTableWidget::currentCellChanged, this, [this, mistakes](int row) {
        if (row >= 0)
            m_picture->showPage(mistakes.at(static_cast<std::size_t>(row)).page);
    });
    return table;
}

QWidget* MarksDialog::makeUnmarkedTab() const {
    auto* list = new QPlainTextEdit;
    list->setObjectName("unmarked");
    list->setReadOnly(true);
    for (const auto& [file, error] : m_marks.unmarked)
        list->appendPlainText(QDir::toNativeSeparators(file) + "\n    " +
                              QString::fromStdString(error.text()));
    return list;
}

void MarksDialog::showStudent() {
    if (m_table->currentRow() < 0)
        return;
    const StudentMarks& student =
        m_marks.students.at(m_table->item(m_table->currentRow(), 0)->data(Qt::UserRole).toUInt());
    const std::size_t page = m_pages.empty()
                                 ? 0
                                 : m_pages.at(static_cast<std::size_t>(
                                       std::max(m_table->currentColumn() - columnsBeforePages, 0)));
    m_replies->setPlainText(
        tr("%1, on %2")
            .arg(studentLabel(student), QString::fromStdString(pageHeading(m_lesson, page))));
    for (const std::string& line : repliesText(m_lesson, page, student.handIn))
        m_replies->appendPlainText(QString::fromStdString(line));
    m_replies->moveCursor(QTextCursor::Start);
    m_stage->display(m_lesson, student.handIn, page);
}

void MarksDialog::saveCsv() {
    const QString path = m_files.askPath(
        tr("Save the marks"), "csv", tr("%1 marks").arg(QString::fromStdString(m_lesson.title)));
    if (path.isEmpty())
        return;
    if (const auto error =
            saveBytes(path, QByteArray::fromStdString(marksCsv(m_lesson, m_marks.students,
                                                               QLocale().decimalPoint() == ","))))
        return m_files.explainFailedSave(tr("The marks could not be saved"), path, *error);
    emit m_files.done(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
}

} // namespace chalkline
