#include "app/panels/working_panel.h"

#include "app/widgets/math_view.h"
#include "core/session/inquiry.h"
#include "core/topics/in_focus.h"

#include <QScrollArea>
#include <QVBoxLayout>

#include <utility>

namespace chalkline {

WorkingPanel::WorkingPanel(Document& document, const Topic& topic)
    : TopicPanel(document, topic, "workingPanel"), m_rows(new WorkedRows) {
    m_rows->setObjectName("workedRows");
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setWidgetResizable(true);
    scroller->setMinimumHeight(56);
    scroller->setWidget(m_rows);
    scroller->viewport()->setAutoFillBackground(false);
    m_rows->setAutoFillBackground(false);
    body().addWidget(scroller);
}

void WorkingPanel::refresh(Changes changes) {
    const auto findings = findingsOf(topic(), inquiryOf(document()));
    if (!findings)
        return advise();
    m_rows->display(findings->cards().front().rows);
    setSubject(QString::fromStdString(findings->subject()));
    showBody();

    // The panels keep their sizes during a drag, so that nothing jumps.
    const ObjectId subject = findings->objects().front()->id;
    if (std::exchange(m_subject, subject) != subject ||
        (changes & (Change::History | Change::Options)))
        setWantedHeight(headerHeight + m_rows->fullHeightFor(std::max(width(), 400) - 40) + 16);
    if ((changes & Change::Selection) && document().selection().contains(subject))
        emit used();
}

} // namespace chalkline
