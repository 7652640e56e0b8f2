#include "app/panels/classroom/practice_panel.h"

#include "app/widgets/card.h"
#include "app/widgets/text_line.h"
#include "core/text/words.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace chalkline {
namespace {

QString draftText(const Response& draft) {
    if (const auto* vector = std::get_if<Vec2>(&draft))
        return QString::fromStdString(coordinatesText(*vector));
    QStringList cells;
    if (const auto* all = std::get_if<std::vector<Cell>>(&draft))
        for (const Cell cell : *all)
            cells.append(QString::fromStdString(cellText(cell)));
    return cells.join(' ');
}

} // namespace

PracticePanel::PracticePanel(Document& document)
    : Panel(document, tr("Practice"), "practicePanel"),
      m_prompt(new TextLine({.weight = QFont::Medium, .size = 19, .lines = 4})),
      m_answer(new QLineEdit), m_typing(new QWidget), m_verdicts(new QWidget),
      m_callout(new Callout), m_remark(new TextLine({.size = 16, .lines = 6})),
      m_score(new TextLine({.colour = look::muted, .size = 14})), m_working(new QLabel) {
    PracticePlay& practice = document.practice();
    pinOpen();
    connect(addChip(tr("Finish"), tr("Stop practising")), &QToolButton::clicked, this,
            [&document] { document.replace({}); });
    m_prompt->setObjectName("prompt");
    m_remark->setObjectName("remark");
    m_score->setObjectName("score");
    m_working->setObjectName("working");
    m_working->setTextFormat(Qt::PlainText);
    m_working->setWordWrap(true);
    m_working->setStyleSheet("font-size: 16px");
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your answer"));
    m_callout->add(m_remark);

    for (QWidget* row : {m_typing, m_verdicts})
        (new QHBoxLayout(row))->setContentsMargins({});
    m_typing->layout()->addWidget(m_answer);
    addButton(*m_typing->layout(), tr("Check"), [this] { check(); });
    for (const auto& [text, location] :
         {std::pair(tr("Inside"), Location::Inside), std::pair(tr("Outside"), Location::Outside)})
        addButton(*m_verdicts->layout(), text, [&practice, verdict = location] {
            practice.setDraft(verdict);
            practice.check();
        });
    auto* onwards = new QHBoxLayout;
    onwards->addWidget(m_score, 1);
    addButton(*onwards, tr("Show me"), [&practice] { practice.showSteps(); });
    addButton(*onwards, tr("Next question"), [&practice] { practice.next(); });

    body().setSpacing(10);
    for (QWidget* part : std::initializer_list<QWidget*>{m_prompt, m_typing, m_verdicts, m_callout})
        body().addWidget(part);
    body().addLayout(onwards);
    body().addWidget(m_working);
    body().addStretch();
}

QPushButton* PracticePanel::addButton(QLayout& row, const QString& text,
                                      const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setMinimumHeight(34);
    connect(button, &QPushButton::clicked, this, act);
    row.addWidget(button);
    return button;
}

// Enter checks, and after a right answer it goes on.
void PracticePanel::keyPressEvent(QKeyEvent* event) {
    PracticePlay& practice = document().practice();
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        Panel::keyPressEvent(event);
    else if (practice.marking() && practice.marking()->isRight && !m_answer->isModified())
        practice.next();
    else
        check();
}

void PracticePanel::check() {
    PracticePlay& practice = document().practice();
    if (m_answer->isModified()) {
        const auto response = readResponse(m_answer->text().toStdString(), *practice.exercise());
        if (!response)
            return say(
                tr("That cannot be read: %1.").arg(QString::fromStdString(response.error().cause)),
                look::problem);
        const QString typed = m_answer->text();
        practice.setDraft(*response);
        m_answer->setText(typed);
    }
    practice.check();
}

void PracticePanel::say(const QString& text, const QColor& colour) {
    m_remark->display(text);
    m_remark->setColour(colour);
    announce(*m_remark, text);
}

void PracticePanel::refresh(Changes changes) {
    const PracticePlay& practice = document().practice();
    const Exercise* exercise = practice.exercise();
    if (!exercise)
        return showAdvice(tr("Choose a topic under Lessons > Practise."));
    if (!(changes & (Change::Classroom | Change::Replaced)))
        return;
    setSubject(tr("%1, question %2")
                   .arg(QString::fromStdString(translated(practice.topic().title)))
                   .arg(practice.number()));
    const bool isPresenting = document().presentation().isOn();
    m_prompt->setSize(isPresenting ? 26 : 19);
    m_remark->setSize(isPresenting ? 23 : 16);
    m_prompt->display(exercise->prompt);
    m_answer->setAccessibleDescription(m_prompt->text());
    m_typing->setVisible(exercise->asks != Asks::Verdict);
    m_verdicts->setVisible(exercise->asks == Asks::Verdict);
    m_score->display(tr("%1 of %2 right").arg(practice.rightCount()).arg(practice.markedCount()));
    showBody();

    const auto& marking = practice.marking();
    m_callout->setNeedsAttention(marking && !marking->isRight);
    QStringList working;
    for (const std::string& line : exercise->working)
        working.append(QString::fromStdString(line));
    m_working->setText(working.join('\n'));
    m_working->setVisible(practice.showsWorking());
    if (marking) {
        const QString remark = QString::fromStdString(marking->remark);
        return say(marking->isRight
                       ? "✓ " + remark
                       : tr("%1\nThe answer is %2.")
                             .arg(remark, QString::fromStdString(exercise->answerText)),
                   marking->isRight ? look::textColour(Ink::Green) : look::text);
    }
    m_answer->setText(practice.draft() ? draftText(*practice.draft()) : QString());
    if (!practice.draft() && !document().playback().isRunning())
        (exercise->asks == Asks::Verdict ? m_verdicts->findChild<QWidget*>() : m_answer)
            ->setFocus();
    m_remark->setColour(look::muted);
    m_remark->display(typingHint(*exercise));
}

} // namespace chalkline
