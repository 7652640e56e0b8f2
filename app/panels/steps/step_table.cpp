#include "app/panels/steps/step_table.h"

#include "app/panels/steps/step_table_model.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

namespace chalkline {

StepTable::StepTable(Playback& playback)
    : m_playback(playback), m_methods(new QTabBar), m_model(new StepTableModel(playback, this)),
      m_view(new QTableView) {
    constexpr int rowHeight = 21;
    m_methods->setDrawBase(false);
    m_methods->setExpanding(false);
    m_methods->setFocusPolicy(Qt::TabFocus);
    connect(m_methods, &QTabBar::currentChanged, this,
            [this](int tab) { m_playback.choose(static_cast<std::size_t>(tab)); });

    auto* copyButton = new QToolButton;
    copyButton->setProperty("chip", true);
    copyButton->setText(tr("Copy"));
    copyButton->setToolTip(tr("Copy the table, to paste into a spreadsheet or a document"));
    copyButton->setFocusPolicy(Qt::TabFocus);
    connect(copyButton, &QToolButton::clicked, this, &StepTable::copy);

    m_view->setObjectName("stepTable");
    m_view->setAccessibleName(tr("Steps so far"));
    m_view->setModel(m_model);
    m_view->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_view->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_view->setTabKeyNavigation(false);

    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setMinimumSectionSize(rowHeight);
    m_view->verticalHeader()->setDefaultSectionSize(rowHeight);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_view->horizontalHeader()->setSectionsClickable(false);
    m_view->horizontalHeader()->setDefaultSectionSize(44);
    m_view->horizontalHeader()->setResizeContentsPrecision(0); // Only the rows in view.
    m_view->installEventFilter(this);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                const auto step = static_cast<std::size_t>(row.row());
                if (row.isValid() &&
                    step != m_playback.positionIn(*m_playback.columns()[m_playback.chosen()].trace))
                    m_playback.seek(step);
            });

    auto* top = new QHBoxLayout;
    top->addWidget(m_methods, 1);
    top->addWidget(copyButton);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_view, 1);
}

void StepTable::refresh() {
    const auto& columns = m_playback.columns();
    {
        const QSignalBlocker quiet(m_methods);
        while (m_methods->count() > std::ssize(columns))
            m_methods->removeTab(0);
        for (int tab = 0; tab < std::ssize(columns); ++tab) {
            if (tab == m_methods->count())
                m_methods->addTab({});
            m_methods->setTabText(
                tab, QString::fromStdString(translated(columns.begin()[tab].algorithm->title)));
        }
        m_methods->setCurrentIndex(static_cast<int>(m_playback.chosen()));
    }
    m_model->refresh();
    const auto row = static_cast<int>(m_playback.positionIn(*columns[m_playback.chosen()].trace));
    if (m_view->currentIndex().row() != row)
        m_view->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                                  QItemSelectionModel::ClearAndSelect |
                                                      QItemSelectionModel::Rows);
    m_view->scrollTo(m_model->index(row, 0));
    widenColumns();
    m_view->resizeRowToContents(row); // The current sentence is always whole.
    m_view->scrollTo(m_model->index(row, 0));
}

// They never shrink during a run, so that the table holds still.
void StepTable::widenColumns() {
    constexpr int padding = 8;
    const QAbstractItemView& view = *m_view;
    for (int column = 0; column + 1 < m_model->columnCount(); ++column)
        m_view->setColumnWidth(
            column, std::max({m_view->columnWidth(column), view.sizeHintForColumn(column) + padding,
                              m_view->horizontalHeader()->sectionSizeHint(column) + padding}));
}

void StepTable::copy() {
    const QItemSelectionRange rows = m_view->selectionModel()->selection().value(0);
    const bool isPart = rows.isValid() && rows.height() > 1;
    QGuiApplication::clipboard()->setText(isPart ? m_model->asText(rows.top(), rows.bottom())
                                                 : m_model->asText(0, m_model->rowCount() - 1));
}

// The window would take these keys to copy and select objects.
bool StepTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(key.matches(QKeySequence::Copy) || key.matches(QKeySequence::SelectAll));
        return event->isAccepted();
    }
    if (key.matches(QKeySequence::Copy))
        copy();
    return key.matches(QKeySequence::Copy);
}

} // namespace chalkline
