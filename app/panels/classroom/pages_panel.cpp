#include "app/panels/classroom/pages_panel.h"

#include "app/export/fonts.h"
#include "app/widgets/buttons.h"
#include "app/widgets/look.h"
#include "app/widgets/picture_icon.h"
#include "core/classroom/marks.h"
#include "core/numbers/sentence.h"
#include "core/pages/lesson_pictures.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

#include <QGridLayout>
#include <QListWidget>
#include <QToolButton>

namespace chalkline {

namespace {

constexpr QSize pageThumbnailSize(72, 48);

} // namespace

PagesPanel::PagesPanel(Document& document)
    : Panel(document, tr("Pages"), "pagesPanel"), m_list(new QListWidget) {
    m_list->setObjectName("pageList");
    m_list->setAccessibleName(tr("Pages"));
    m_list->setToolTip(tr("Drag a page to move it. Double-click to rewrite it."));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setIconSize(pageThumbnailSize);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setMinimumHeight(60);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit turnRequested(static_cast<std::size_t>(row));
    });
    connect(m_list, &QListWidget::itemClicked, this, [this] {
        if (!this->document().lesson().page())
            emit turnRequested(static_cast<std::size_t>(m_list->currentRow()));
    });
    connect(m_list, &QListWidget::itemDoubleClicked, this, [this] { m_onPage.front()->click(); });
    // The list must have finished with the drop before it is filled again.
    connect(
        m_list->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            m_shown.clear();
            emit moveRequested(static_cast<std::size_t>(from),
                               static_cast<std::size_t>(before > from ? before - 1 : before));
            refresh(Changes::all());
        },
        Qt::QueuedConnection);

    body().setContentsMargins(6, 6, 6, 6);
    body().addWidget(m_list, 1);
    body().addLayout(makeButtons());
}

QLayout* PagesPanel::makeButtons() {
    LessonPlay& play = document().lesson();
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    const auto add = [&](const QString& text, const QString& toolTip, auto act) {
        QToolButton* chip = makeChip(text, toolTip);
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(chip, &QToolButton::clicked, this, act);
        grid->addWidget(chip, grid->count() / 2, grid->count() % 2);
        return chip;
    };
    m_editing = {add(tr("Add a page"), tr("Capture the scene as a new page (Ctrl+K)"),
                     [this] { emit writingRequested(PageToWrite::New); }),
                 add(tr("Add practice"), tr("A page of generated questions"),
                     [this] { emit writingRequested(PageToWrite::Practice); })};
    m_onPage = {
        add(tr("Edit"), tr("Change the words, the task and the question"),
            [this] { emit writingRequested(PageToWrite::ThisOne); }),
        add(tr("Delete page"), tr("Undo brings it back"), [this] { emit deletionRequested(); })};
    m_unlock = add(tr("Unlock givens"), tr("So that you can move them"),
                   [&play](bool isOn) { play.setGivensUnlocked(isOn); });
    m_another = add(tr("Other numbers"), tr("See another student's numbers"),
                    [this] { previewAsNextStudent(); });
    m_preview =
        add(tr("Preview"), tr("Go through the lesson as a student would. Nothing is kept."),
            [this, &play](bool isOn) { isOn ? previewAsNextStudent() : play.endSitting(); });
    add(tr("Share…"), tr("Make one file for your students"), [this] { emit sharingRequested(); });
    m_unlock->setCheckable(true);
    m_preview->setCheckable(true);
    m_onPage.append(m_unlock);
    return grid;
}

void PagesPanel::previewAsNextStudent() {
    LessonPlay& play = document().lesson();
    play.beginSitting(
        {.student = sentence(chalkline::tr("Student {0}"), std::to_string(++m_previews))},
        play.index());
}

void PagesPanel::displayPages(const Lesson& lesson) {
    const bool isSameTheme = std::exchange(m_shownTheme, look::themeId()) == look::themeId();
    while (std::cmp_greater(m_list->count(), lesson.pages.size()))
        delete m_list->takeItem(m_list->count() - 1);
    for (std::size_t i = 0; i < lesson.pages.size(); ++i) {
        const LessonPage& page = lesson.pages[i];
        if (i < m_shown.size() && m_shown[i] == page && isSameTheme)
            continue;
        QListWidgetItem* item = std::cmp_less(i, m_list->count())
                                    ? m_list->item(static_cast<int>(i))
                                    : new QListWidgetItem(m_list);
        const Picture picture =
            thumbnailOf(page, page.scene,
                        Vec2{1.0 * pageThumbnailSize.width(), 1.0 * pageThumbnailSize.height()},
                        look::theme(), bundledMetrics());
        item->setIcon(iconOf(picture));
        item->setText(QString::fromStdString(labelText(pageHeading(lesson, i), 60)));
    }
    m_shown = lesson.pages;
}

void PagesPanel::refresh(Changes changes) {
    const LessonPlay& play = document().lesson();
    if (!play.lesson() || !(changes & (Change::Classroom | Change::History | Change::Options)))
        return;
    const QSignalBlocker quiet(m_list);
    displayPages(play.withPageChanges());
    m_list->setCurrentRow(play.page() ? static_cast<int>(play.index()) : -1);

    const bool isPreview = play.student() != nullptr;
    setSubject(QString::fromStdString(isPreview ? *play.student() : play.lesson()->title));
    m_list->setDragEnabled(!isPreview);
    for (QToolButton* button : std::as_const(m_editing))
        button->setEnabled(!isPreview);
    m_editing.front()->setEnabled(!isPreview && !document().practice().exercise());
    for (QToolButton* button : std::as_const(m_onPage))
        button->setEnabled(!isPreview && play.page());
    m_unlock->setChecked(play.areGivensUnlocked());
    m_preview->setEnabled(play.page() != nullptr);
    m_preview->setChecked(isPreview);
    m_another->setEnabled(isPreview);
}

} // namespace chalkline
