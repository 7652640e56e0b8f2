#include "core/classroom/marking.h"
#include "core/classroom/task_check.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QFile>

#include <complex>
#include <set>

namespace chalkline {

class PracticeTest : public QObject {
    Q_OBJECT

    using Complex = std::complex<double>;

    /// The numbers that the student is given, in order.
    static std::vector<double> numbersIn(const std::string& prompt) {
        std::vector<double> numbers;
        const QString text = QString::fromStdString(prompt).replace("−", "-").remove("s2");
        for (const auto& match : QRegularExpression("-?\\d+(\\.\\d+)?").globalMatch(text))
            numbers.push_back(match.captured().toDouble());
        return numbers;
    }

    using Row = std::array<double, 3>;

    /// The coefficients and the constant of the equation that follows "plane".
    static std::pair<Row, double> planeIn(const std::string& prompt) {
        const QString text = QString::fromStdString(prompt.substr(prompt.find("plane") + 5))
                                 .replace("−", "-")
                                 .remove(' ');
        Row normal{};
        for (const auto& term :
             QRegularExpression("(-?)(\\d*)([xyz])").globalMatch(text.section('=', 0, 0)))
            normal.at(static_cast<std::size_t>(term.captured(3)[0].unicode() - 'x')) =
                (term.captured(1) + (term.captured(2).isEmpty() ? "1" : term.captured(2)))
                    .toDouble();
        return {normal, numbersIn(text.section('=', 1).toStdString()).at(0)};
    }

    /// By the rule of Sarrus, and by trying whole parameters.
    static std::optional<Response> expectedInSpace(std::string_view topic,
                                                   const std::string& prompt) {
        std::vector<double> n = numbersIn(prompt);
        n.resize(12);
        const auto row = [&](std::size_t i) { return Row{n[3 * i], n[3 * i + 1], n[3 * i + 2]}; };
        const auto sarrus = [](Row a, Row b, Row c) {
            double sum = 0;
            for (std::size_t i = 0; i < 3; ++i)
                sum += a[i] * (b[(i + 1) % 3] * c[(i + 2) % 3] - b[(i + 2) % 3] * c[(i + 1) % 3]);
            return sum;
        };
        const auto along = [&](std::size_t i, double t) {
            return Vec3{n[i] + t * n[i + 3], n[i + 1] + t * n[i + 4], n[i + 2] + t * n[i + 5]};
        };
        const auto excess = [&](Vec3 p) {
            const auto [normal, constant] = planeIn(prompt);
            return (normal[0] * p.x + normal[1] * p.y + normal[2] * p.z - constant) /
                   std::hypot(normal[0], normal[1], normal[2]);
        };
        if (topic == "space-distance")
            return std::hypot(n[3] - n[0], n[4] - n[1], n[5] - n[2]);
        if (topic == "cross-product")
            return Triple({sarrus({1, 0, 0}, row(0), row(1)), sarrus({0, 1, 0}, row(0), row(1)),
                           sarrus({0, 0, 1}, row(0), row(1))});
        if (topic == "triple-product")
            return sarrus(row(0), row(1), row(2));
        if (topic == "plane-distance")
            return std::abs(excess(along(0, 0)));
        for (int t = -9; t <= 9; ++t)
            for (int s = -9; s <= 9; ++s)
                if ((topic == "space-lines" && along(0, t) == along(6, s)) ||
                    (topic == "line-plane" && s == 0 && excess(along(0, t)) == 0))
                    return Triple(along(0, t));
        return std::nullopt;
    }

    /// The shortest whole move of the second box after which they share no area.
    static Vec2 leastPushOf(const std::vector<double>& n) {
        for (int size = 1;; ++size)
            for (const Vec2 way : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}})
                if (const Vec2 m = way * size; n[4] + m.x >= n[2] || n[6] + m.x <= n[0] ||
                                               n[5] + m.y >= n[3] || n[7] + m.y <= n[1])
                    return m;
    }

    /// The corners that can go, and leave a simple polygon with less area.
    static double earsOf(const std::vector<double>& n) {
        oracle::Loop loop;
        for (std::size_t i = 0; i + 1 < n.size(); i += 2)
            loop.push_back({std::lround(n[i]), std::lround(n[i + 1])});
        double ears = 0;
        for (std::ptrdiff_t i = 0; i < std::ssize(loop); ++i) {
            oracle::Loop rest = loop;
            rest.erase(rest.begin() + i);
            const std::int64_t area = oracle::twiceArea(rest);
            ears += oracle::isSimple(rest) && area > 0 && area < oracle::twiceArea(loop) ? 1 : 0;
        }
        return ears;
    }

    /// By trying every move, direction, cell or point.
    static std::optional<Response> expectedOfGames(std::string_view topic,
                                                   const std::string& prompt) {
        const std::vector<double> n = numbersIn(prompt);
        if (topic == "overlap")
            return leastPushOf(n);
        oracle::Loop points;
        for (std::size_t i = 0; i + 1 < n.size(); i += 2)
            points.push_back({std::lround(n[i] * 1e6), std::lround(n[i + 1] * 1e6)});
        if (topic == "triangles")
            return earsOf(n);
        if (topic == "sight") // By similar triangles.
            return (n[4] - n[2]) * n[1] / (n[1] - n[3]);
        std::set<std::ptrdiff_t> furthest;
        for (int degrees = 0; degrees < 360 && topic == "hull"; ++degrees) {
            const Vec2 way = Angle::fromDegrees(degrees + 0.3).unitVector();
            furthest.insert(std::max_element(points.begin(), points.end(),
                                             [&](auto a, auto b) {
                                                 return dot(a.decimal() - b.decimal(), way) < 0;
                                             }) -
                            points.begin());
        }
        if (topic == "hull")
            return static_cast<double>(furthest.size());
        std::vector<Cell> cells;
        for (std::int64_t k = 0; k < 36 && topic == "filling"; ++k)
            if (oracle::turns(points, {k / 6 * 1'000'000 + 1000, k % 6 * 1'000'000 + 1}) != 0)
                cells.push_back({k / 6, k % 6});
        if (topic == "filling")
            return cells;
        for (int k = 0; k <= 3360 && topic == "clipping"; ++k)
            if (const Vec2 p = (Vec2{n[0], n[1]} * (3360 - k) + Vec2{n[2], n[3]} * k) / 3360;
                Box{{n[4], n[5]}, {n[6], n[7]}}.contains(p))
                return p;
        return std::nullopt;
    }

    /// From the words of the question alone, with complex numbers and none of the core's vectors.
    static Response expectedOf(std::string_view topic, const Exercise& exercise) {
        if (const auto inSpace = expectedInSpace(topic, exercise.prompt))
            return *inSpace;
        if (const auto ofGames = expectedOfGames(topic, exercise.prompt))
            return *ofGames;
        std::vector<double> n = numbersIn(exercise.prompt);
        n.resize(8);
        const Complex u(n[0], n[1]);
        const Complex v(n[2], n[3]);
        const Complex w(n[4], n[5]);
        const Complex z(n[6], n[7]);
        const auto says = [&](const char* word) {
            return exercise.prompt.find(word) != std::string::npos;
        };
        const auto pair = [](Complex c) { return Response(Vec2{c.real(), c.imag()}); };
        constexpr double degree = std::numbers::pi / 180;
        const std::map<std::string_view, Response> formulas{
            {"components", pair(std::polar(std::abs(n[0]), n[1] * degree))},
            {"magnitude", std::abs(u)},
            {"direction", std::arg(-u) / degree + 180},
            {"sum", pair(u + v)},
            {"sum-length", std::abs(u + v)},
            {"difference", pair(u - v)},
            {"scaling", pair(u * n[2])},
            {"unit-vector", pair(std::polar(1.0, std::arg(u)))},
            {"dot-product", (u * std::conj(v)).real()},
            {"angle", std::abs(std::arg(v / u)) / degree},
            {"normals", pair(u * Complex(0, says("left") ? 1 : -1))},
            {"projection", pair((u / v).real() * v)},
            {"reflection", pair(-std::conj(u / v) * v)},
            {"ratio", pair((u * n[5] + v * n[4]) / (n[4] + n[5]))},
            {"vector-proof",
             pair(Complex(n[1], n[0]) / (n[0] + n[1]) - Complex(0, says("midpoint") ? 0.5 : 0))},
            {"lines", pair(u + v * ((w - u) / z).imag() / (v / z).imag())},
            {"bearing", std::fmod(450 - std::arg(v - u) / degree, 360)},
            {"relative-velocity", pair(u - v)},
            {"slope", n[0] * (says("down") ? std::sin(n[1] * degree) : std::cos(n[1] * degree))},
            {"equilibrant", pair(-u - v - w)},
            {"matrix-image", pair({(u * std::conj(w)).real(), (v * std::conj(w)).real()})},
            {"determinant", (std::conj(u) * v).imag()}};
        if (formulas.contains(topic))
            return formulas.at(topic);
        if (topic == "intersection") {
            const double before = ((u - w) / (z - w)).imag();
            return pair(u + (v - u) * before / (before - ((v - w) / (z - w)).imag()));
        }
        if (topic == "bresenham") {
            std::vector<Cell> cells;
            for (int step = 0; step <= n[2] - n[0]; ++step)
                cells.push_back({std::lround(n[0] + step),
                                 std::lround(n[1] + step * (n[3] - n[1]) / (n[2] - n[0]))});
            return cells;
        }
        oracle::Loop loop;
        for (const Vec2 vertex : exercise.scene.objects()[0]->as<Polygon>()->rings[0])
            loop.push_back({std::lround(vertex.x), std::lround(vertex.y)});
        return oracle::turns(loop, {std::lround(n[0]), std::lround(n[1])}).value() == 0
                   ? Location::Outside
                   : Location::Inside;
    }

    static std::optional<Slip> slipOf(const char* topic,
                                      const std::function<Response(Vec2 u, Vec2 v)>& answer,
                                      bool needsNegativeFactor = false) {
        for (const Exercise& exercise : makeExercises(*findTopic(topic), 5, 20)) {
            std::vector<double> n = numbersIn(exercise.prompt);
            n.resize(4);
            if (!needsNegativeFactor || n[2] < 0)
                return markResponse(exercise, answer({n[0], n[1]}, {n[2], n[3]})).slip;
        }
        return std::nullopt;
    }

private slots:
    void everyKeyAgreesWithAnotherCalculation() {
        for (const PracticeTopic& topic : practiceTopics()) {
            for (const Exercise& exercise :
                 topic.draft ? makeExercises(topic, 3, 30) : std::vector<Exercise>()) {
                QVERIFY2(isSame(exercise.answer, expectedOf(topic.id, exercise), 1e-9),
                         exercise.prompt.c_str());
                QVERIFY2(workingOf(exercise).size() >= (exercise.algorithm.empty() ? 1 : 2),
                         exercise.prompt.c_str());
                if (exercise.asks != Asks::Verdict) // What the key prints is itself a right answer.
                    QVERIFY2(
                        markResponse(exercise, *readResponse(exercise.answerText, exercise.asks))
                            .isRight,
                        exercise.answerText.c_str());
            }
        }
    }

    void everyMistakeIsToldFromTheAnswerAndTheOthers() {
        std::set<Slip> seen;
        std::vector<const PracticeTopic*> topics;
        for (const PracticeTopic& topic : practiceTopics())
            if (topic.draft)
                topics.push_back(&topic);
        for (const Exercise& exercise : makeExercises(topics, 1, 20 * topics.size())) {
            for (const Mistake& mistake : exercise.mistakes) {
                QVERIFY2(markResponse(exercise, mistake.response).slip == mistake.slip,
                         exercise.prompt.c_str());
                seen.insert(mistake.slip);
            }
        }
        QCOMPARE(seen.size(), static_cast<std::size_t>(Slip::ShadowScaledByGap) + 1);
    }

    void aKeyInSpaceWorksWithWhatItsQuestionPrints() {
        for (const Exercise& exercise : makeExercises(*findTopic("space-lines"), 1, 20))
            QVERIFY(exercise.prompt.find(" + t (") < exercise.prompt.find(" + s (") &&
                    exercise.prompt.find(" + s (") != std::string::npos);
        for (const Exercise& exercise : makeExercises(*findTopic("line-plane"), 1, 40))
            QCOMPARE(numbersIn(exercise.working.at(1)).back(), planeIn(exercise.prompt).second);
    }

    void twoTopicsOnOneSheetDoNotShareTheirAnswer() {
        int shared = 0;
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const auto sheet = makeExercises(
                std::array{findTopic("space-lines"), findTopic("line-plane")}, seed, 2);
            shared += sheet[0].answer == sheet[1].answer ? 1 : 0;
        }
        QVERIFY(shared < 3);
    }

    void aSignIsBlamedOnlyWhereItIsWrong() {
        const Exercise exercise{.answer = Vec2{3, 1.5}};
        COMPARE_TEXT(markResponse(exercise, Vec2{3, -2}).remark,
                     "x is right, but y is not. Check its sign.");
        COMPARE_TEXT(markResponse(exercise, Vec2{3, 4}).remark, "x is right, but y is not.");
    }

    void onlyALengthIsDrawnAsACircle() {
        for (const char* topic : {"magnitude", "sum-length", "dot-product", "hull"}) {
            const Exercise exercise = makeExercises(*findTopic(topic), 1, 1).front();
            QCOMPARE(responseFigure(exercise, 3.0, Ink::Black, "").marks.empty(),
                     topic != QString("magnitude") && topic != QString("sum-length"));
        }
    }

    void theUsualMistakesAreNamed() {
        QVERIFY(slipOf("sum-length", [](Vec2 u, Vec2 v) { return length(u) + length(v); }) ==
                Slip::MagnitudesAdded);
        QVERIFY(slipOf("sum-length", [](Vec2 u, Vec2 v) {
                    return std::hypot(length(u), length(v));
                }) == Slip::PythagorasWithoutRightAngle);
        QVERIFY(slipOf("sum", [](Vec2 u, Vec2 v) { return v - u; }) == Slip::TipToTip);
        QVERIFY(slipOf("sum", [](Vec2 u, Vec2 v) { return -u - v; }) == Slip::ResultantReversed);
        QVERIFY(slipOf("difference", [](Vec2 u, Vec2 v) { return v - u; }) ==
                Slip::SubtractionReversed);
        QVERIFY(slipOf("difference", [](Vec2 u, Vec2 v) { return u + v; }) ==
                Slip::SubtractionAsAddition);
        QVERIFY(slipOf("direction", [](Vec2 u, Vec2) {
                    return std::round(std::atan2(-u.y, -u.x) * 57.2958);
                }) == Slip::WrongQuadrant);
        QVERIFY(slipOf("components", [](Vec2 u, Vec2) {
                    return Vec2{std::sin(u.y / 57.2958), std::cos(u.y / 57.2958)} * u.x;
                }) == Slip::SineAndCosineSwapped);
        QVERIFY(slipOf("unit-vector", [](Vec2, Vec2) {
                    return Vec2{1, 1};
                }) == Slip::OnesAsUnitVector);
        QVERIFY(slipOf(
                    "scaling", [](Vec2 u, Vec2 k) { return u * -k.x; }, true) ==
                Slip::NegativeNotReversed);
        QVERIFY(slipOf("dot-product", [](Vec2 u, Vec2 v) {
                    return Vec2{u.x * v.x, u.y * v.y};
                }) == Slip::DotAsVector);
        const Exercise normal = makeExercises(*findTopic("normals"), 1, 1).front();
        QVERIFY(markResponse(normal, -std::get<Vec2>(normal.answer)).slip == Slip::NormalsSwapped);
    }

    void anAnswerCanBeTypedInManyWays() {
        const Exercise exercise{.asks = Asks::Number, .answer = std::sqrt(13)};
        for (const char* typed : {"√13", "sqrt(13)", "3.61", " 3,61", "sqrt13", "Root 13",
                                  "3.61 degrees", "|u| = √13 ≈ 3.606"})
            QVERIFY2(markResponse(exercise, *readResponse(typed, Asks::Number)).isRight, typed);
        COMPARE_TEXT(markResponse(exercise, *readResponse("3.6", Asks::Number)).remark,
                     "Very close. Give it exactly, or to two decimals.");
        for (const char* typed : {"(3, -4)", "3,-4", "3i − 4j", "(3; -4)", "x=3, y=-4",
                                  "y = −4 and x = 3", "3 -4", "[3, -4]", "u + v = <3, -4>"})
            QVERIFY2(*readResponse(typed, Asks::Vector) == Response(Vec2{3, -4}), typed);
        QVERIFY(!readResponse("three", Asks::Number));
    }

    void aCheckComparesFormulasAndReadings() {
        const Scene scene =
            test::sceneOf({Vector{{}, {3, 4}}, Vector{{}, {}}, test::pentagram, Point{{13, 2}}});
        const Focus focus = focusOn(scene, {}, {});
        QVERIFY(*holds("|u| = 5 and u != v and |turns| >= 2 and not inside", {scene, focus}));
        QVERIFY(!*holds("|u| = 5 and angle(v) = 0", {scene, focus}));
        QVERIFY(!holds("u > 3", {scene, focus}) && !holds("|w| = 5", {scene, focus}));
    }

    void aDirectionOutsideTheRangeIsNamedAndNotRight() {
        for (const Exercise& exercise : makeExercises(*findTopic("direction"), 2, 40)) {
            const std::vector<double> u = numbersIn(exercise.prompt);
            const Marking marking =
                markResponse(exercise, std::round(std::atan2(u[1], u[0]) * 57.2958));
            QCOMPARE(marking.isRight, u[1] > 0);
            QVERIFY(marking.isRight || marking.slip == Slip::NegativeDirection);
        }
    }

    void theQuestionTypedBackIsNoAnswer() {
        for (const char* typed :
             {"2 @ 330", "(1, 2) + (3, 4)", "|(3, 4)|", "unit((3, 4))", "|3i + 4j|",
              "(1, 2) · (3, 4)", "angle((2, -3))", "(i + 2j) - (3i + j)"})
            QVERIFY2(!readResponse(typed, Asks::Vector), typed);
        for (const char* typed :
             {"(3, 4)/5", "0.2(3i + 4j)", "(cos(53.13), sqrt(16)/5)", "3/5, 4/5"})
            QVERIFY2(isSame(*readResponse(typed, Asks::Vector), Vec2{0.6, 0.8}, 1e-4), typed);
        const Exercise scaling = makeExercises(*findTopic("scaling"), 1, 1).front();
        QVERIFY(!readResponse("-2(1, 2)", scaling) && readResponse("-2i - 4j", scaling));
        QVERIFY(*readResponse("pi/4", Asks::Angle) == Response(45.0));
    }

    void noHintHoldsTheAnswer() {
        const QRegularExpression examples(R"(as in (.+?)(?: or (.+?))?\.( |$))");
        for (const Exercise& exercise : makeExercises(*findTopic("mixed"), 4, 800)) {
            const auto match = examples.match(QString::fromStdString(typingHint(exercise)));
            QCOMPARE(match.hasMatch(),
                     exercise.asks != Asks::Angle && exercise.asks != Asks::Verdict);
            for (const QString& example : {match.captured(1), match.captured(2)})
                if (!example.isEmpty())
                    QVERIFY(!markResponse(exercise, *readResponse(example.toStdString(), exercise))
                                 .isRight);
        }
    }

    /// The fixture is what release 0.1.0 asked: a topic, a seed and a prompt on each line.
    void releasedSeedsAskTheSameQuestions() {
        QFile file(CHALKLINE_SOURCE_DIR "/tests/fixtures/version1_questions.txt");
        QVERIFY(file.open(QIODevice::ReadOnly) && !file.atEnd());
        for (std::size_t line = 0; !file.atEnd(); ++line) {
            const QByteArrayList fields = file.readLine().trimmed().split('\t');
            const auto made =
                makeExercises(*findTopic(fields[0].toStdString()), fields[1].toULongLong(), 4);
            QCOMPARE(QString::fromStdString(made[line % 4].prompt), QString(fields[2]));
        }
    }

    void severalTopicsTakeTurns() {
        const std::array topics{findTopic("sum"), findTopic("angle")};
        const auto exercises = makeExercises(topics, 1, 5);
        COMPARE_TEXT(exercises[4].prompt, makeExercises(*topics[0], 1, 3)[2].prompt.c_str());
        COMPARE_TEXT(exercises[3].prompt, makeExercises(*topics[1], 1, 2)[1].prompt.c_str());
    }
};

CHALKLINE_TEST(PracticeTest)

} // namespace chalkline

#include "practice_test.moc"
