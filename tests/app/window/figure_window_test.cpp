#include "tests/support/driver.h"
#include "tests/support/program.h"

#include "core/teaching/steps/algorithms.h"
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTextBrowser>
#include <QToolButton>

namespace chalkline {

class FigureWindowTest : public QObject {
    Q_OBJECT

    static void enter(test::Driver& app, const QStringList& lines) {
        app.canvas().setFocus();
        app.key(Qt::Key_L, Qt::ControlModifier);
        for (const QString& line : lines) {
            app.type(line);
            app.key(Qt::Key_Return);
        }
        app.canvas().setFocus();
        app.session().setTool(ToolId::Select);
    }

    /// From the menu of one of the inspector's buttons.
    static void choose(test::Driver& app, const QString& button, const QString& entry) {
        QMenu* menu = qobject_cast<QToolButton*>(&app.button(button))->menu();
        menu->popup({});
        for (QAction* action : menu->actions())
            if (action->text().remove('&').startsWith(entry))
                return QTest::mouseClick(menu, Qt::LeftButton, {},
                                         menu->actionGeometry(action).center());
        QFAIL(qPrintable(entry));
    }

private slots:
    void pointsChosenInOrderBuildAnAngleWithItsWorking() {
        test::Driver app;
        app.key(Qt::Key_P);
        for (const Vec2 at : {Vec2{0, 0}, Vec2{4, 0}, Vec2{4, 4}})
            app.click(at);
        app.key(Qt::Key_S);
        app.click({4, 0});
        app.click({0, 0}, Qt::ShiftModifier);
        app.click({4, 4}, Qt::ShiftModifier);
        choose(app, "Build", "Angle\t");
        VERIFY_CONTAINS(app.find<QLabel>("workedRows").text(), "45°");
        QVERIFY(app.canvasLabels().contains("45°"));
        app.drag({4, 4}, {0, 3});
        VERIFY_CONTAINS(app.find<QLabel>("workedRows").text(), "90°");
        QVERIFY(app.isRoomForAll());
    }

    void aForceGetsACaptionAUnitAndDashes() {
        test::Driver app;
        enter(app, {"W = (0, -4.9)"});
        for (const auto& [field, text] : {std::pair("caption", "Weight"), std::pair("unit", "N")}) {
            app.find<QLineEdit>(field).setFocus();
            app.type(text);
            app.key(Qt::Key_Return);
        }
        VERIFY_CONTAINS(app.canvasLabels().join('|'), "4.9 N");
        choose(app, "Style", "Dashed");
        QVERIFY(app.document().scene().findByName("W")->style.pattern == Style::Pattern::Dashed);
    }

    void aPinnedNumberIsShownToTheClass() {
        test::Driver app;
        enter(app,
              {"A = point(0, 0)", "B = point(5, 0)", "C = point(1, 3)", "size = area(A, B, C)"});
        app.clickButton("Pin");
        app.canvas().setFocus();
        app.key(Qt::Key_F5);
        VERIFY_CONTAINS(app.texts("headlineValue").join('|'), "7.5");
    }

    void theDrawingHoldsStillWhenAPanelClosesUnderAGesture() {
        test::Driver app;
        enter(app, {"P = point(-3, -2)", "Q = point(3, -2)"});
        const auto placeOfQ = [&] { return app.session().viewport().camera().toPage(Vec2{3, -2}); };
        const Vec2 before = placeOfQ();
        const int height = app.canvas().height();
        app.key(Qt::Key_J);
        app.click({-3, -2});
        app.click({3, -2});
        QTRY_VERIFY(app.canvas().height() > height);
        QVERIFY(length(placeOfQ() - before) < 1e-6);
    }

    void columnsAndAChosenNumberReachTheClass() {
        test::Driver app;
        enter(app, {"u = (3, 4)", "work = u · (2, 1)"});
        app.choose("Column");
        app.key(Qt::Key_F5);
        VERIFY_CONTAINS(app.texts("stackedValue").join('|'), "(3, 4)");
        QVERIFY(app.texts("headlineValue").contains("10"));
    }

    void aSumOfSizesAndDirectionsGetsItsOwn() {
        test::Driver app;
        enter(app, {"p = 3 @ 0°", "w = 4 @ 90°", "g = p + w"});
        VERIFY_CONTAINS(app.find<QLabel>("workedRows").text(), "53.1°");
    }

    void aMistakenLineSaysHowToWriteIt() {
        const auto complaint = [](const QString& line) {
            return test::runProgram(
                       {"report", "new:", "--set", "A(1, 2)", "--set", "B = (5, 4)", "--set", line})
                .err;
        };
        VERIFY_CONTAINS(complaint("AB"), "B = point(x, y)");
        VERIFY_CONTAINS(complaint("F = 49 N at 30°"), "49 @ 30°");
    }

    void aBearingIsSteppedToFromNorth() {
        const Scene scene = test::sceneOf({Vector{{}, {1, -1}}});
        const auto trace =
            findAlgorithm("direction")->trace({scene.objects(), scene, {}, {.hasBearings = true}});
        std::vector<std::pair<double, double>> arcs;
        for (const Mark& mark : trace->figure(trace->size() - 1, 1).marks)
            if (const auto* wedge = std::get_if<mark::Wedge>(&mark);
                wedge && wedge->ink == Ink::Purple)
                arcs.emplace_back(wedge->start, wedge->sweep);
        QVERIFY((arcs == std::vector{std::pair(90.0, -135.0)}));
    }

    void aRoundedEquationHasItsSignInside() {
        test::Driver app;
        enter(app, {"l = line(point(0, 0), 1 @ 20°)"});
        VERIFY_CONTAINS(app.find<QLabel>("workedRows").text(), "\ny ≈ 0.36x");
    }

    void noSumOrAngleIsDrawnUnasked() {
        test::Driver app;
        enter(app, {"u = (4, 0)", "v = (0, 3)"});
        QCOMPARE(app.canvasLabels().size(), 2);
    }

    void aNotationHoldsInPracticeAndAfterARestart() {
        test::Driver app;
        app.choose("xi + yj");
        app.choose("Directions as bearings");
        app.restart();
        QVERIFY(app.document().notation().hasBearings);
        app.document().practice().start(*findTopic("sum"), 1);
        VERIFY_CONTAINS(app.find<QTextBrowser>("prompt").toPlainText(), "j");
    }

    void theCommandLineTakesLinesAsTheInputLineDoes() {
        const test::Run run = test::runProgram({"report", "new:", "--set", "A = point(0, 0)",
                                                "--set", "B = point(1, 1)", "--set",
                                                "d = distance(A, B)", "--values", "--json"});
        QCOMPARE(run.json().object().keys(), QStringList{"values"});
        const QJsonObject last = run.json()["values"].toArray().last().toObject();
        QCOMPARE(last["exact"].toString(), "√2");
        QCOMPARE(last["follows"].toArray(), (QJsonArray{"A", "B"}));

        const test::Run refused = test::runProgram({"report", "new:", "--set", "w = 2 nobody"});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "\"w = 2 nobody\", at character 7");
        QVERIFY(refused.out.isEmpty());
    }
};

CHALKLINE_TEST(FigureWindowTest)

} // namespace chalkline

#include "figure_window_test.moc"
