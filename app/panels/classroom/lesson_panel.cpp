#include "app/panels/classroom/lesson_panel.h"

#include "app/widgets/card.h"
#include "app/widgets/prose_view.h"
#include "app/widgets/speech.h"
#include "app/widgets/text_line.h"
#include "core/session/question.h"

#include <QBoxLayout>
#include <QToolButton>

namespace chalkline {
LessonPanel::LessonPanel(Document& document)
    : Panel(document, tr("Lesson"), "lessonPanel"),
      m_back(addChip(tr("Back"), tr("The page before"))),
      m_next(addChip({}, tr("Page Down goes through the steps first"))),
      m_close(addChip(tr("Close"), tr("Leave the lesson"))), m_text(new ProseView),
      m_callout(new Callout), m_task(new ProseView) {
    pinOpen();
    m_text->setObjectName("lessonText");
    m_text->setAccessibleName(tr("Lesson"));
    m_task->setObjectName("lessonTask");
    m_task->setAccessibleName(tr("Task"));
    m_task->viewport()->setAutoFillBackground(false);
    m_callout->add(m_task);
    body().addWidget(m_text, 100); // Its size hint is also its limit.
    body().addWidget(m_callout);
    body().addStretch(1);

    const LessonPlay& play = document.lesson();
    connect(m_back, &QToolButton::clicked, this,
            [this, &play] { emit turnRequested(play.index() - (play.page() ? 1 : 0)); });
    connect(m_next, &QToolButton::clicked, this,
            [this, &play] { emit turnRequested(play.index() + 1); });
    connect(m_close, &QToolButton::clicked, this, &LessonPanel::closeRequested);
    for (ProseView* view : {m_text, m_task})
        connect(view, &ProseView::reflowed, this, &LessonPanel::askForHeight);
}

void LessonPanel::hideNavigation() {
    m_back->parentWidget()->hide();
}

void LessonPanel::askForHeight() {
    constexpr int margins = 30;
    setWantedHeight(headerHeight + margins + m_text->neededHeight() +
                    (m_callout->isHidden() ? -16 : m_task->neededHeight()));
}

void LessonPanel::refresh(Changes changes) {
    const LessonPlay& play = document().lesson();
    if (!(changes & (Change::Classroom | Change::Scene | Change::Options)))
        return;
    if (!play.lesson())
        return showAdvice(tr("Choose one from the Lessons menu."));
    const std::size_t count = play.lesson()->pages.size();
    const bool isLast = play.index() + 1 == count;
    m_back->setEnabled(play.index() > 0 || !play.page());
    m_next->setText(isLast ? tr("Next lesson") : tr("Next"));
    m_next->setEnabled(!isLast || !play.lesson()->id.empty());
    m_close->setVisible(!document().presentation().isOn());
    const LessonPage* page = play.page();
    if (!page)
        return showAdvice(tr("Set up the next scene, and then choose Teach > Capture a page."));

    const int size = document().presentation().isOn() ? look::presentedSize(22, *this) : 14;
    const QString title = QString::fromStdString(play.lesson()->title);
    setSubject(count == 1 ? title : tr("%1 of %2: %3").arg(play.index() + 1).arg(count).arg(title),
               count == 1 ? "…" : QString("%1 / %2").arg(play.index() + 1).arg(count));
    const Prose task = taskProse(document());
    m_text->display(pageProse(document()), size);
    m_task->display(task, size);
    m_callout->setVisible(!task.markdown.empty());
    m_callout->setNeedsAttention(!play.isTaskDone());
    // A page is read out once, and not each time that a value in it changes.
    const std::pair place(play.lesson()->title, play.index());
    const bool isNewPage = std::exchange(m_spokenPage, place) != place;
    if (isNewPage)
        announce(*m_text, tr("Page %1 of %2.").arg(play.index() + 1).arg(count) + '\n' +
                              m_text->spokenText());
    if (std::exchange(m_wasDone, play.isTaskDone()) != play.isTaskDone() || isNewPage)
        announce(*m_task, m_task->spokenText());
    showBody();
}

} // namespace chalkline
