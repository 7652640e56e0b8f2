#include "core/session/page_form.h"

#include "core/classroom/ask.h"
#include "core/classroom/task_check.h"
#include "core/numbers/number_text.h"
#include "core/numbers/punctuation.h"
#include "core/numbers/sentence.h"
#include "core/session/editing.h"
#include "core/session/page_capture.h"
#include "core/session/page_suggestions.h"
#include "core/teaching/ball_text.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

#include <cmath>

namespace chalkline {

namespace {

using FormKind = PageForm::Row::Kind;

template <class T>
bool isAmong(const std::vector<T>& items, const T& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

template <class T>
void setAmong(std::vector<T>& items, const T& item, bool isChosen) {
    std::erase(items, item);
    if (isChosen)
        items.push_back(item);
}

/// The names that can be locked, or that can vary.
std::vector<std::string> namesToOffer(const Scene& scene, bool areSliders) {
    constexpr std::size_t most = 40;
    std::vector<std::string> names;
    for (const ObjectPtr& object : scene.objects())
        if (names.size() < most && (!areSliders || object->kind() == Kind::Slider))
            names.push_back(object->name);
    return names;
}

std::vector<PageForm::Option> optionsOf(const std::vector<Suggestion>& suggestions) {
    std::vector<PageForm::Option> options;
    options.reserve(suggestions.size());
    for (const Suggestion& each : suggestions)
        options.push_back({sentence(tr("{0}  –  {1}"), each.formula, each.meaning)});
    return options;
}

std::optional<double> typedNumber(std::string text) {
    std::replace(text.begin(), text.end(), ',', '.');
    return parseNumber(text);
}

std::string stopsText(const Object& object) {
    const Slider& slider = *object.as<Slider>();
    return sentence(tr("{0}, from {1} to {2} in steps of {3}"), labelText(object.name, 20),
                    showMeasured(slider.min).text, showMeasured(slider.max).text,
                    showMeasured(stepOf(slider)).text);
}

} // namespace

PageForm::PageForm(LessonPage page, std::string lessonTitle, std::vector<PanelId> offered)
    : m_page(std::move(page)), m_lessonTitle(std::move(lessonTitle)), m_offered(std::move(offered)),
      m_ask(m_page.ask.value_or(Ask{})), m_within(m_ask.within ? numberText(*m_ask.within) : ""),
      m_count(m_page.practice ? std::to_string(m_page.practice->count) : ""),
      m_arePanelsChosen(m_page.ask.has_value()) {}

std::vector<PageForm::Row> PageForm::rows() const {
    std::vector<Row> all;
    const auto add = [&](const char* section, std::vector<Row> some) {
        for (Row& row : some) {
            row.section = section;
            all.push_back(std::move(row));
        }
    };
    add(tr("Words"), wordRows());
    if (m_page.practice) {
        add(tr("Words"), practiceRows());
        return all;
    }
    add(tr("Task"), taskRows());
    add(tr("Question"), questionRows());
    add(tr("Givens"), givenRows());
    return all;
}

std::vector<PageForm::Row> PageForm::wordRows() const {
    return {
        {Field::Lesson, FormKind::Line, "Lesson", {}, tr("Lesson"), {}, m_lessonTitle},
        {Field::Title, FormKind::Line, "Page", {}, tr("Page"), tr("Its heading"), m_page.title},
        {Field::Text,
         FormKind::Paragraph,
         "Text",
         {},
         tr("Text"),
         tr("A few sentences."),
         m_page.text,
         {},
         Message{sentence(tr("Write {0} for bold, {1} for mathematics, and {2} for a live value."),
                          "**…**", "$x^2$", "{|u|}")}}};
}

std::vector<PageForm::Row> PageForm::taskRows() const {
    return {{Field::Task,
             FormKind::Line,
             "Task",
             {},
             tr("Task"),
             tr("Drag v until the dot product is zero."),
             m_page.task.text},
            {Field::Check,
             FormKind::Suggested,
             "check",
             {},
             tr("Done when"),
             {},
             m_page.task.check,
             optionsOf(suggestedChecks(m_page)),
             checkRemark()},
            {Field::Praise,
             FormKind::Line,
             "Praise",
             {},
             tr("Then say"),
             tr("Zero means a right angle."),
             m_page.task.praise}};
}

std::vector<PageForm::Row> PageForm::questionRows() const {
    std::vector<Option> kinds{{tr("A number")},
                              {tr("A vector or a point")},
                              {tr("An angle")},
                              {tr("A direction, from 0° up to 360°")},
                              {tr("A bearing")}};
    kinds.at(static_cast<std::size_t>(m_ask.as)).isChosen = true;
    const bool isWithinBad = !trimmed(m_within).empty() && !(typedNumber(m_within) >= 0);
    return {{Field::Question,
             FormKind::Line,
             "Question",
             {},
             tr("Question"),
             tr("How long is u?"),
             m_ask.text},
            {Field::Solution,
             FormKind::Suggested,
             "answerFormula",
             {},
             tr("Answer"),
             {},
             m_ask.answer,
             optionsOf(suggestedAnswers(m_page)),
             answerRemark()},
            {Field::As, FormKind::OneOf, "As", {}, tr("Given as"), {}, {}, kinds},
            {Field::Unit,
             FormKind::Line,
             "Unit",
             {},
             tr("Unit"),
             tr("None, or one such as N"),
             m_ask.unit},
            {Field::Within,
             FormKind::Line,
             "Within",
             {},
             tr("Right within"),
             tr("0.005, or 0.5° for an angle"),
             m_within,
             {},
             isWithinBad
                 ? Message{tr("Give a number of 0 or more, or leave it empty."), Tone::Problem}
                 : Message()}};
}

std::vector<PageForm::Row> PageForm::givenRows() const {
    const auto ticks = [&](const std::vector<std::string>& chosen, bool areSliders) {
        std::vector<Option> options;
        for (const std::string& name : namesToOffer(m_page.scene, areSliders))
            options.push_back(
                {areSliders ? stopsText(*m_page.scene.findByName(name)) : labelText(name, 20),
                 isAmong(chosen, name)});
        return options;
    };
    const std::array titles{tr("Vectors"),   tr("Containment"), tr("Ray cells"), tr("Intersection"),
                            tr("Collision"), tr("Deflection"),  tr("Steps"),     tr("Working")};
    std::vector<Option> panels;
    panels.reserve(m_offered.size());
    for (const PanelId panel : m_offered)
        panels.push_back({titles.at(static_cast<std::size_t>(panel)), m_page.needs(panel)});
    const bool mayTell = draft().ask && !m_page.panels.empty();
    return {{Field::Locked,
             FormKind::AnyOf,
             "Locked",
             {},
             tr("Locked"),
             {},
             {},
             ticks(m_page.locked, false),
             Message{tr("Students cannot move, redefine or delete these. What an answer depends on "
                        "is locked in any case.")}},
            {Field::Vary,
             FormKind::AnyOf,
             "Vary",
             {},
             tr("Varies"),
             {},
             {},
             ticks(m_page.vary, true),
             Message{tr("Each student gets one of a ticked slider's stops. Type k = 3 on the input "
                        "line to make one, and set its range under Objects.")}},
            {Field::Panels,
             FormKind::AnyOf,
             "Panels",
             {},
             tr("Panels"),
             {},
             {},
             panels,
             mayTell ? Message{tr("A panel may show the answer to the question."), Tone::Wrong}
                     : Message()}};
}

std::vector<PageForm::Row> PageForm::practiceRows() const {
    std::vector<Option> topics;
    for (const PracticeTopic& topic : practiceTopics())
        topics.push_back(
            {translated(topic.title), isAmong(m_page.practice->topics, std::string(topic.id))});
    const double count = typedNumber(m_count).value_or(0);
    const bool isCountGood =
        count >= 1 && count <= PracticeSet::mostQuestions && count == std::floor(count);
    return {{Field::Count,
             FormKind::Line,
             "Count",
             {},
             tr("Questions"),
             {},
             m_count,
             {},
             isCountGood ? Message()
                         : Message{sentence(tr("Give a whole number from 1 to {0}."),
                                            groupedText(PracticeSet::mostQuestions)),
                                   Tone::Problem}},
            {Field::Topics,
             FormKind::AnyOf,
             "Topics",
             {},
             tr("Topics"),
             {},
             {},
             topics,
             m_page.practice->topics.empty()
                 ? Message{tr("Tick at least one topic."), Tone::Problem}
                 : Message()}};
}

Message PageForm::checkRemark() const {
    const std::string check(trimmed(m_page.task.check));
    if (check.empty())
        return {tr("Leave it empty, pick an example, or compare any two formulas. The manual lists "
                   "what else can be named.")};
    const Focus focus = focusOn(m_page.scene, {}, {});
    const auto outcome = holds(check, {m_page.scene, focus});
    if (!outcome)
        return {asSentence(outcome.error()), Tone::Problem};
    if (trimmed(m_page.task.text).empty())
        return {tr("Write the task too, so that students know what to do."), Tone::Problem};
    return *outcome
               ? Message{tr("That is true already, so there would be nothing to do."), Tone::Wrong}
               : Message{tr("That is not true yet, so it makes a task. Try it on the picture.")};
}

Message PageForm::answerRemark() const {
    if (trimmed(m_ask.answer).empty())
        return {tr("Give a formula over the scene, such as |u|, or leave the question empty."),
                trimmed(m_ask.text).empty() ? Tone::Advice : Tone::Problem};
    const auto exercise =
        exerciseOf(*draft().ask, m_page.scene, m_page.notation.value_or(Notation{}));
    if (!exercise)
        return {asSentence(exercise.error()), Tone::Problem};
    if (trimmed(m_ask.text).empty())
        return {tr("Write the question too."), Tone::Problem};
    return {trCounted("It comes to {1}, and {0} known mistake will be recognised.",
                      "It comes to {1}, and {0} known mistakes will be recognised.",
                      exercise->mistakes.size(), exercise->answerText),
            Tone::Result};
}

void PageForm::setText(Field field, const std::string& text) {
    const std::map<Field, std::string*> texts{{Field::Lesson, &m_lessonTitle},
                                              {Field::Title, &m_page.title},
                                              {Field::Text, &m_page.text},
                                              {Field::Task, &m_page.task.text},
                                              {Field::Check, &m_page.task.check},
                                              {Field::Praise, &m_page.task.praise},
                                              {Field::Question, &m_ask.text},
                                              {Field::Solution, &m_ask.answer},
                                              {Field::Within, &m_within},
                                              {Field::Unit, &m_ask.unit},
                                              {Field::Count, &m_count}};
    if (const auto found = texts.find(field); found == texts.end() ||
                                              std::exchange(*found->second, text) == text ||
                                              field != Field::Solution)
        return;
    m_ask.as = usualKindOf(text, m_page.scene).value_or(m_ask.as);
    if (!m_arePanelsChosen) // They would give the answer away.
        m_page.panels = trimmed(text).empty() ? m_offered : std::vector<PanelId>();
}

void PageForm::choose(Field field, std::size_t option, bool isChosen) {
    if (field == Field::Check || field == Field::Solution) {
        setText(field, (field == Field::Check ? suggestedChecks(m_page) : suggestedAnswers(m_page))
                           .at(option)
                           .formula);
    } else if (field == Field::As) {
        m_ask.as = static_cast<Ask::As>(std::min(option, askWords.size() - 1));
    } else if (field == Field::Locked || field == Field::Vary) {
        setAmong(field == Field::Vary ? m_page.vary : m_page.locked,
                 namesToOffer(m_page.scene, field == Field::Vary).at(option), isChosen);
    } else if (field == Field::Panels) {
        setAmong(m_page.panels, m_offered.at(option), isChosen);
        m_arePanelsChosen = true;
    } else if (field == Field::Topics) {
        setAmong(m_page.practice->topics, std::string(practiceTopics()[option].id), isChosen);
    }
}

LessonPage PageForm::draft() const {
    LessonPage written = m_page;
    written.task.check = trimmed(m_page.task.check);
    written.ask = trimmed(m_ask.answer).empty() && trimmed(m_ask.text).empty()
                      ? std::nullopt
                      : std::optional(m_ask);
    if (written.ask) {
        written.ask->within = typedNumber(m_within);
        written.ask->unit = trimmed(m_ask.unit);
    }
    if (written.practice)
        written.practice->count = static_cast<std::size_t>(
            std::clamp<double>(typedNumber(m_count).value_or(1), 1, PracticeSet::mostQuestions));
    if (!written.needs(PanelId::Steps))
        written.steps.reset();
    return written;
}

std::optional<LessonPage> PageForm::page() const {
    for (const Row& row : rows())
        if (row.remark && row.remark->tone == Tone::Problem)
            return std::nullopt;
    return draft();
}

PageForm formFor(const Document& document, PageToWrite which, const LessonPage& draft) {
    const LessonPlay& play = document.lesson();
    const std::string title = play.lesson() ? play.lesson()->title : tr("My lesson");
    if (which == PageToWrite::Practice)
        return {{.title = tr("Practice"), .practice = PracticeSet{{"mixed"}}}, title, {}};
    if (which == PageToWrite::ThisOne && play.page()->practice)
        return {*play.page(), title, {}};

    LessonPage page = capturePage(document);
    const std::vector<PanelId> offered = page.panels;
    const LessonPage& words = which == PageToWrite::ThisOne ? *play.page() : draft;
    page.title = words.title;
    page.text = words.text;
    page.task = words.task;
    page.ask = words.ask;
    page.locked = namesOf(idsOf(words.locked, page.scene), page.scene);
    page.vary = namesOf(idsOf(words.vary, page.scene), page.scene);
    if (which == PageToWrite::ThisOne || words.ask)
        std::erase_if(page.panels, [&](PanelId panel) { return !words.needs(panel); });
    return {std::move(page), title, offered};
}

} // namespace chalkline
