#include "core/classroom/ask.h"
#include "core/classroom/class_answers.h"
#include "core/classroom/givens.h"
#include "core/classroom/lesson_format.h"
#include "core/classroom/prose.h"
#include "core/classroom/slips.h"
#include "core/session/question.h"
#include "tests/support/hands.h"
#include "tests/support/test.h"
#include "tests/support/typing.h"

#include <QFile>

namespace chalkline {

class MarksTest : public QObject {
    Q_OBJECT

    static Lesson homework() {
        QFile file(CHALKLINE_SOURCE_DIR "/tests/fixtures/homework.lesson");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("the fixture is missing");
        return *readLesson(file.readAll().toStdString());
    }

    static StudentMarks marked(const std::string& student, std::size_t page, PageWork work) {
        const Lesson lesson = homework();
        HandIn handIn{lesson.title, student, std::vector<PageWork>(lesson.pages.size())};
        handIn.pages[page] = std::move(work);
        return *markHandIn(lesson, *readHandIn(json::write(handInToJson(handIn))));
    }

    /// "right", "unreadable", the id of a known mistake, or else "wrong".
    static QString outcomeOf(const Ask& ask, const std::string& typed) {
        const test::Typed given{"u = (2, -3)", "v = (4, 1)", "w = 2 @ 330"};
        Attempt attempt(*exerciseOf(ask, given.scene, {}));
        if (attempt.reply(typed))
            return "unreadable";
        if (attempt.slip())
            return QString::fromUtf8(idOf(*attempt.slip()));
        return attempt.isRight() ? "right" : "wrong";
    }

private slots:
    void aNameOnTwoHandInsIsPointedOut() {
        std::vector<StudentMarks> students(3);
        students[0].handIn.student = "A";
        QVERIFY(!warningOfRepeats(students));
        students[2].handIn.student = "A";
        COMPARE_TEXT(warningOfRepeats(students).value_or(""),
                     "A is on several hand-ins, and each is counted.");
    }

    void aReplyIsNumbersOnlyAndItsMistakeIsNamed() {
        using As = Ask::As;
        const Ask size{.answer = "|u|", .unit = "N"};
        const Ask direction{.answer = "angle(u)", .as = As::Direction};
        const Ask components{.answer = "w", .as = As::Vector};
        const Ask difference{.answer = "u - v", .as = As::Vector};
        const Ask loose{.answer = "|u|", .within = 0.1};
        for (const auto& [ask, typed, outcome] : std::vector<std::tuple<Ask, std::string, QString>>{
                 {size, "√13", "right"},
                 {size, "3.61 N", "right"},
                 {size, "3.6", "wrong"},
                 {loose, "3.6", "right"},
                 {size, "13", "root-forgotten"},
                 {size, "|u|", "unreadable"},
                 {size, "|(2, 3)|", "unreadable"},
                 {size, "", "unreadable"},
                 {direction, "303.7", "right"},
                 {direction, "123.7", "wrong-quadrant"},
                 {components, "(sqrt(3), -1)", "right"},
                 {components, "2 @ 330", "unreadable"},
                 {components, "(-1, 1.73)", "sine-and-cosine-swapped"},
                 {difference, "(-2, -4)", "right"},
                 {difference, "(2, 4)", "subtraction-reversed"}})
            QCOMPARE(QString::fromStdString(typed) + ": " + outcomeOf(ask, typed),
                     QString::fromStdString(typed) + ": " + outcome);
        QVERIFY(outcomeOf(direction, "-56.3") != "right");
    }

    void aQuestionGoesByItsLastReadableReply() {
        const PageMark mark = marked("Ann", 1, {{{"5", "13", "sqrt(13)", "?"}}}).pages[1];
        QVERIFY(mark.grade == Grade::Right && mark.tries == 3 &&
                mark.slips == std::vector{Slip::ComponentsAdded});
        QVERIFY(marked("Ann", 1, {{{"?"}}}).pages[1].grade == Grade::Unanswered);
    }

    void aTaskIsMarkedWithItsGivensPutBack() {
        const auto gradeOf = [](std::initializer_list<std::string> lines) {
            return marked("Ann", 0, {.scene = test::Typed(lines).scene}).pages[0].grade;
        };
        QVERIFY(gradeOf({"F = (4, 1)", "G = (-1, 3)", "H = (-3, -4)"}) == Grade::Right);
        QVERIFY(gradeOf({"F = (0, -1)", "G = (-1, 3)", "H = (1, -2)"}) == Grade::Wrong);
        QVERIFY(gradeOf({"H = (-3, -4)"}) == Grade::Right);
        QVERIFY(gradeOf({"F = (4, 1)", "G = (-1, 3)"}) == Grade::Wrong);
    }

    void aGivenCannotBeChangedAndDoneGoesWithUndo() {
        test::Hands hands;
        LessonPlay& play = hands.document().lesson();
        play.open(homework());
        const Scene before = hands.document().scene();
        hands.drag({4, 1}, {0, -1});
        hands.type("G = (-5, 1)");
        hands.document().select(Selection::of(hands.named("F").id));
        hands.choose(Action::Delete);
        QVERIFY(hands.document().scene() == before && !play.isTaskDone());
        hands.drag({1, -2}, {-3, -4});
        QVERIFY(play.isTaskDone());
        hands.choose(Action::Undo);
        QVERIFY(!play.isTaskDone());
    }

    void aWrongReplyIsNotToldTheAnswer() {
        test::Hands hands;
        hands.document().lesson().open(homework());
        hands.document().lesson().turnTo(1);
        QVERIFY(!reply(hands.document(), "5"));
        const QuestionView view = *questionOf(hands.document());
        QVERIFY(view.remark.text.ends_with("Try again.") && view.details.markdown.empty() &&
                !view.canShowSolution);
        QVERIFY(!reply(hands.document(), "13"));
        showSolution(hands.document());
        QVERIFY(!reply(hands.document(), "sqrt(13)"));
        QVERIFY(markHandIn(homework(), hands.document().lesson().handIn())->pages[1].grade ==
                Grade::Wrong);
    }

    /// Each student's numbers are read from their own scene, and subtracted here.
    void studentsHaveTheirOwnNumbersAndOnePicture() {
        const Lesson lesson = homework();
        std::map<double, int> stops;
        std::vector<StudentMarks> students;
        for (int i = 0; i < 90; ++i) {
            const std::string name = "Student " + std::to_string(i);
            const double k = sceneFor(lesson.pages[2], name).findByName("k")->as<Slider>()->value;
            ++stops[k];
            const int sign = i % 3 == 0 ? -1 : 1;
            const std::string typed =
                QString("(%1, %2)").arg(sign * (k - 1)).arg(sign * -3).toStdString();
            students.push_back(marked(name, 2, {{{typed}}}));
        }
        QCOMPARE(stops.size(), 8U);
        QVERIFY(sceneFor(lesson.pages[2], " ann  LEE") == sceneFor(lesson.pages[2], "Ann Lee"));
        const ClassAnswers answers = *classAnswersTo(lesson, 2, students, WhichTry::First);
        QCOMPARE(answers.groups.size(), 2U);
        QVERIFY(answers.groups[0].isRight && answers.groups[0].count == 60);
        QVERIFY(answers.groups[1].slip == Slip::SubtractionReversed);
        QCOMPARE(commonMistakesOf(students).front().students.size(), 30U);
    }

    void aHandInForAnotherLessonIsRefused() {
        QVERIFY(!markHandIn(homework(), {"Another", "Ann", std::vector<PageWork>(4)}));
        QCOMPARE(
            readHandIn(
                R"({"chalklineHandIn": 1, "lesson": "", "student": "", "pages": [{"replies": [5]}]})")
                .error()
                .place,
            std::string("pages[0].replies[0]"));
    }

    void aCheckCanBeMendedAfterSharingButPagesCannotBeMoved() {
        test::Hands hands;
        Lesson lesson = homework();
        hands.document().lesson().open(lesson);
        const HandIn handIn =
            *readHandIn(json::write(handInToJson(hands.document().lesson().handIn())));
        lesson.pages[1].ask->within = 0.1;
        lesson.pages[0].text = "Other words.";
        QVERIFY(markHandIn(lesson, handIn));
        std::swap(lesson.pages[1], lesson.pages[2]);
        VERIFY_CONTAINS(markHandIn(lesson, handIn).error().cause.c_str(),
                        "its page 2 is now page 3");
    }

    void workOutsideThePagesViewIsShown() {
        test::Hands hands;
        hands.document().lesson().open(homework());
        hands.document().lesson().beginSitting(
            {"", "Ann", {{.scene = test::Typed{"H = (-30, 2)"}.scene}}}, 0);
        QVERIFY(hands.session.viewport().camera().view().contains(Vec2{-30, 2}));
    }

    void aScreenReaderIsNotToldTheAnswer() {
        test::Hands hands;
        hands.document().lesson().open(homework());
        hands.document().lesson().turnTo(1);
        hands.click({1, 1.5});
        QCOMPARE(hands.session.view().spoken, std::string("u, vector: (2, 3)."));
    }

    void aWorksheetKeepsTheSentencesThatGiveTheNumbers() {
        const test::Typed given{"u = (3, 4)"};
        QCOMPARE(
            liveSentencesOf("Use $x^2$. Here **u** is {u}. Go on.\nAnd $\\val{2*u}$", given.scene),
            std::string("Here u is {u}. And $\\val{2*u}$ "));
    }

    void questionsAreSavedAsTheyWereRead() {
        QVERIFY(*readLesson(writeLesson(homework())) == homework());
    }

    void proseTypesetsMathematicsAndShowsValues() {
        const test::Typed given{"u = (3, 4)"};
        const auto shown = [&](const std::string& text) {
            return QString::fromStdString(flattened(text, given.scene, {}));
        };
        QCOMPARE(shown("{|u|} long"), QString("5 long"));
        QCOMPARE(shown(R"($\theta \le \val{u.x}$)"), QString("θ ≤ 3"));
        QCOMPARE(shown(R"($\unknown$)"), QString(R"(\unknown)"));
        for (const char* plain : {"From $5 to $7", "The set {a, b}"})
            QCOMPARE(shown(plain), QString(plain));
        QCOMPARE(shown(withNothingLive("{u} and $x$", given.scene)), QString("{u} and $x$"));
        QVERIFY(Prose().add(R"($\frac{1}{2}$)", &given.scene).maths.at(0).parts.at(0).form ==
                Math::Form::Fraction);
    }

    void harderLevelsHaveLargerNumbers() {
        const auto sizeAt = [](Level level) {
            double sum = 0;
            for (const Exercise& exercise : makeExercises(*findTopic("sum"), 3, 20, {}, level))
                for (const ObjectPtr& object : exercise.scene.objects())
                    sum += object->as<Vector>() ? length(object->as<Vector>()->components) : 0;
            return sum;
        };
        QVERIFY(sizeAt(Level::Easy) < sizeAt(Level::Usual) &&
                sizeAt(Level::Usual) < sizeAt(Level::Hard));
    }
};

CHALKLINE_TEST(MarksTest)

} // namespace chalkline

#include "marks_test.moc"
