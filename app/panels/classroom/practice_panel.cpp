#include "app/panels/classroom/practice_panel.h"

#include "app/widgets/card.h"
#include "app/widgets/prose_view.h"
#include "app/widgets/speech.h"
#include "app/widgets/text_line.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace chalkline {

PracticePanel::PracticePanel(Document& document)
    : Panel(document, tr("Practice"), "practicePanel"), m_leave(addChip({}, tr("Stop practising"))),
      m_prompt(new ProseView), m_answer(new QLineEdit), m_unit(new QLabel), m_typing(new QWidget),
      m_choices(new QWidget), m_callout(new Callout),
      m_remark(new TextLine({.size = 15, .lines = 4, .mayGrow = true})),
      m_score(new TextLine({.colour = look::muted, .size = 14})), m_working(new ProseView) {
    pinOpen();
    connect(m_leave, &QToolButton::clicked, this, [&document] { leavePractice(document); });
    for (const ProseView* prose : {m_prompt, m_working})
        connect(prose, &ProseView::reflowed, this, &PracticePanel::askForHeight);
    m_prompt->setObjectName("prompt");
    m_prompt->setAccessibleName(tr("Question"));
    m_remark->setObjectName("remark");
    m_score->setObjectName("score");
    m_working->setObjectName("working");
    m_working->setAccessibleName(tr("Working"));
    m_unit->setTextFormat(Qt::PlainText);
    m_unit->setStyleSheet("font-size: 15px");
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your answer"));
    m_callout->add(m_remark);

    for (QWidget* row : {m_typing, m_choices})
        (new QHBoxLayout(row))->setContentsMargins({});
    m_typing->layout()->addWidget(m_answer);
    m_typing->layout()->addWidget(m_unit);
    addButton(*m_typing->layout(), tr("Check"), [this] { check(m_answer->text().toStdString()); });
    auto* onwards = new QHBoxLayout;
    onwards->addWidget(m_score, 1);
    m_show = addButton(*onwards, tr("Show me"), [&document] { showSolution(document); });
    m_onward = addButton(*onwards, {}, [&document] { goOnward(document); });

    m_working->neverScroll();
    body().setSpacing(8);
    body().addWidget(m_prompt, 100); // Its size hint is also its limit.
    for (QWidget* part : std::initializer_list<QWidget*>{m_typing, m_choices, m_callout})
        body().addWidget(part);
    body().addLayout(onwards);
    body().addWidget(m_working, 100);
    body().addStretch(1);
}

QPushButton* PracticePanel::addButton(QLayout& row, const QString& text,
                                      const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setMinimumHeight(34);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    row.addWidget(button);
    return button;
}

// Enter checks, and once the question is settled it goes on.
void PracticePanel::keyPressEvent(QKeyEvent* event) {
    const auto question = questionOf(document());
    if (!question || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter))
        Panel::keyPressEvent(event);
    else if (question->isSettled && !m_answer->isModified())
        goOnward(document());
    else if (question->isTyped)
        check(m_answer->text().toStdString());
}

void PracticePanel::check(const std::string& typed) {
    announce(*m_remark, {}); // The same remark is said again.
    if (const auto complaint = reply(document(), typed))
        say(*complaint);
    else
        m_answer->setModified(false);
    m_answer->selectAll(); // Another try takes its place.
}

void PracticePanel::say(const Message& message) {
    m_remark->display(message.text);
    m_remark->setColour(look::colourOf(message.tone));
    m_callout->setNeedsAttention(message.tone == Tone::Wrong);
    announce(*m_remark, message.tone == Tone::Advice ? QString() : m_remark->text());
}

void PracticePanel::askForHeight() {
    setWantedHeight(
        headerHeight +
        std::max(body().heightForWidth(std::max(width(), 300)), body().sizeHint().height()) + 4);
}

void PracticePanel::displayChoices(const std::vector<QuestionView::Choice>& choices) {
    for (QPushButton* old : m_choices->findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater(); // It may be the one that was clicked.
    }
    for (const QuestionView::Choice& choice : choices)
        addButton(*m_choices->layout(), QString::fromStdString(choice.label), [this, choice] {
            check(choice.reply);
        })->show();
    m_choices->setVisible(!choices.empty());
}

void PracticePanel::refresh(Changes changes) {
    if (!(changes & (Change::Classroom | Change::Replaced | Change::Options)))
        return;
    const auto question = questionOf(document());
    if (!question) {
        m_key.clear();
        return showAdvice(tr("Choose a topic under Lessons > Practise."));
    }
    const auto label = [](auto* widget, const std::string& text) {
        widget->setText(QString::fromStdString(text));
        widget->setVisible(!text.empty());
    };
    const bool isPresenting = document().presentation().isOn();
    setHeading(QString::fromStdString(question->title));
    setSubject(QString::fromStdString(question->subject));
    m_prompt->display(question->prompt, isPresenting ? look::presentedSize(24, *this) : 17);
    m_remark->setSize(isPresenting ? look::presentedSize(22, *this) : 15);
    m_answer->setAccessibleDescription(m_prompt->spokenText());
    m_typing->setVisible(question->isTyped);
    m_show->setVisible(question->canShowSolution);
    label(m_score, question->score);
    label(m_unit, question->unit);
    label(m_leave, question->leave);
    label(m_onward, question->onward);
    m_working->display(question->details, isPresenting ? look::presentedSize(20, *this) : 15);
    m_working->setVisible(!question->details.markdown.empty());
    m_remark->setLines(m_working->isHidden() || !look::isShort(*window()) ? 4 : 2);
    say(question->remark);
    announce(*m_working, m_working->spokenText());
    showBody();

    if (std::exchange(m_key, question->key) != question->key) {
        announce(*m_prompt,
                 QString::fromStdString(question->subject) + ". " + m_prompt->spokenText() + '\n' +
                     (question->remark.tone == Tone::Advice ? m_remark->text() : QString()));
        displayChoices(question->choices);
        m_answer->setText(QString::fromStdString(question->lastReply));
        // Turning to a lesson's page must not take the keyboard, or Ctrl+Z would go to this field.
        const bool takesKeyboard =
            document().practice().topic() || isAncestorOf(window()->focusWidget());
        if (QWidget* first = question->isTyped ? m_answer : m_choices->findChild<QWidget*>();
            first && takesKeyboard)
            first->setFocus();
    }
    if (question->draft)
        m_answer->setText(QString::fromStdString(*question->draft));
    askForHeight();
}

} // namespace chalkline
