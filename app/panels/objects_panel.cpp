#include "app/panels/objects_panel.h"

#include "app/panels/classroom/lesson_list.h"
#include "app/panels/inspector.h"
#include "app/panels/object_delegate.h"
#include "app/panels/object_list_model.h"

#include <QListView>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QVBoxLayout>
#include <set>

namespace chalkline {

namespace {

constexpr int leastForList = 58;
constexpr int leastForInspector = 110;

/// As tall as its rows, so that the inspector follows straight on, until the room runs out.
class ObjectList : public QListView {
public:
    QSize sizeHint() const override {
        constexpr int mostRowsToAskFor = 40;
        const int rows = std::clamp(model()->rowCount(), 1, mostRowsToAskFor);
        return {0, rows * std::max(sizeHintForRow(0), 0) + 2};
    }
    QSize minimumSizeHint() const override {
        return {0, std::min(sizeHint().height(), leastForList)};
    }

protected:
    // QListView would tell a screen reader that the keyboard has moved here.
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override {
        if (hasFocus())
            QListView::currentChanged(current, previous);
        else
            scrollTo(current);
    }

    // The inspector grows when something is selected, which could push that very row out of view.
    void resizeEvent(QResizeEvent* event) override {
        QListView::resizeEvent(event);
        if (selectionModel()->isSelected(currentIndex()))
            scrollTo(currentIndex());
    }
};

} // namespace

ObjectsPanel::ObjectsPanel(Document& document)
    : Panel(document, tr("Objects"), "objectsPanel", Overflow::Never),
      m_model(new ObjectListModel(document, this)), m_list(new ObjectList),
      m_inspector(new Inspector(document)), m_lessons(new LessonList), m_scroller(new QScrollArea) {
    m_list->setObjectName("objectList");
    m_list->setAccessibleName(tr("Objects"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ObjectDelegate(m_list));
    m_list->setUniformItemSizes(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { emit menuRequested(m_list->viewport()->mapToGlobal(at)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ObjectsPanel::takeSelectionFromList);
    connect(m_model, &QAbstractItemModel::modelReset, m_list, &QWidget::updateGeometry);

    auto* rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    body().setContentsMargins(6, 6, 6, 6);
    connect(m_inspector, &Inspector::editRequested, this, &ObjectsPanel::editRequested);
    body().setSpacing(4);
    body().addWidget(m_list, 100); // Its size hint is also its limit.
    body().addWidget(rule);
    // It scrolls when it must, so that what is selected never changes the window's least height.
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setWidgetResizable(true);
    m_scroller->setMinimumHeight(leastForInspector);
    m_scroller->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    m_scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustIgnored);
    m_inspector->setObjectName("panelBody");
    m_inspector->setAttribute(Qt::WA_StyledBackground);
    m_inspector->fillSpareRoomWith(m_lessons);
    connect(m_lessons, &LessonList::chosen, this, &ObjectsPanel::lessonChosen,
            Qt::QueuedConnection);
    m_scroller->setWidget(m_inspector);
    body().addWidget(m_scroller, 1);
    setMinimumWidth(200);
    setWantedHeight(520);
}

void ObjectsPanel::startRenaming() {
    show();
    raise();
    emit used();
    m_inspector->startRenaming();
}

void ObjectsPanel::refresh(Changes changes) {
    if (changes & Change::Options)
        m_list->viewport()->update();
    if (!(changes & (Change::Scene | Change::Selection)))
        return;
    const QScopedValueRollback guard(m_isRefreshing, true);
    m_model->refresh();
    if (changes & Change::Selection)
        showSelectionInList();
    m_inspector->refresh();
    m_list->setVisible(m_model->rowCount() > 0);
    shareRoom();
}

void ObjectsPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    shareRoom();
}

// In a short panel the objects come before the lessons. The two least heights keep their sum.
void ObjectsPanel::shareRoom() {
    constexpr int shortPanel = 340;
    const bool isIdle = document().selection().ids.empty();
    const int lacking = m_list->sizeHint().height() - leastForList;
    const int lent =
        isIdle && height() < shortPanel ? std::clamp(lacking, 0, leastForInspector) : 0;
    m_list->setMinimumHeight(lent > 0 ? leastForList + lent : 0);
    m_scroller->setMinimumHeight(std::max(leastForInspector - lent, 1));
    m_lessons->setVisible(isIdle && lent < leastForInspector / 3);
}

void ObjectsPanel::takeSelectionFromList() {
    if (m_isRefreshing)
        return;
    // Those that stay keep their order, since angle(A, B, C) is not angle(A, C, B).
    Selection selection{document().selection().ids};
    std::set<ObjectId> chosen;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        chosen.insert(m_model->objectAt(index.row()).id);
    std::erase_if(selection.ids, [&](ObjectId id) { return chosen.erase(id) == 0; });
    selection.ids.insert(selection.ids.end(), chosen.begin(), chosen.end());
    document().select(std::move(selection));
}

void ObjectsPanel::showSelectionInList() {
    // Neighbouring rows are joined: Qt is slow with thousands of separate ranges.
    QItemSelection rows;
    for (const ObjectPtr& object : document().selectedObjects()) {
        const QModelIndex index = m_model->indexOf(object->id);
        if (!rows.isEmpty() && rows.last().bottom() + 1 == index.row())
            rows.last() = QItemSelectionRange(rows.last().topLeft(), index);
        else
            rows.append(QItemSelectionRange(index));
    }
    QItemSelectionModel& shown = *m_list->selectionModel();
    if (rows.indexes() == shown.selection().indexes())
        return;
    shown.select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        shown.setCurrentIndex(m_model->indexOf(document().selection().ids.back()),
                              QItemSelectionModel::NoUpdate);
}

} // namespace chalkline
