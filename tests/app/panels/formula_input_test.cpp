#include "app/panels/measure_row.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QSlider>

namespace chalkline {

class FormulaInputTest : public QObject {
    Q_OBJECT

    static Scene twoVectors() { return test::sceneOf({Vector{{}, {3, 4}}, Vector{{}, {1, -2}}}); }
    static void enter(test::Driver& app, const QString& line) {
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.type(line);
        app.key(Qt::Key_Return);
    }
    static Vector arrow(const test::Driver& app, const char* name) {
        return arrowOf(app.document().scene().findByName(name)->shape).value();
    }
    static MeasureRow& row(const test::Driver& app, const QString& label) {
        for (auto* candidate : app.window().findChildren<MeasureRow*>())
            if (candidate->label() == label)
                return *candidate;
        qFatal("no such row");
    }

private slots:
    void aResultIsShownWithItsWorkingAndItsInputsConstructions() {
        test::Driver app(test::sceneOf({Vector{{}, {3, 4}}, Vector{{}, {2, -3}}}));
        app.clickButton("Sum");
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.type("w = 2u - v");
        app.key(Qt::Key_Return);
        QCOMPARE(app.texts("definition"), {"w = 2u - v\nw = 2(3, 4) − (2, −3)\nw = (4, 11)"});
        QVERIFY(app.canvasLabels().contains("u + v") && !app.canvasLabels().contains("v + w"));
    }
    void aFormulaFollowsItsInputAndUndoes() {
        test::Driver app(twoVectors());
        enter(app, "w = 2u - v");
        QCOMPARE(arrow(app, "w").components, (Vec2{5, 10}));
        app.press({3, 4});
        app.moveTo({2, 1});
        QCOMPARE(arrow(app, "w").components, (Vec2{3, 4}));
        app.release({2, 1});
        QCOMPARE(app.vectorRow("Magnitude").value(0), "√5 ≈ 2.24");
        QCOMPARE(app.undoSteps(), 2);
        app.undo();
        QCOMPARE(arrow(app, "w").components, (Vec2{5, 10}));
        app.undo();
        QCOMPARE(app.names(), "u v");
    }

    void typingPreviewsCompletesAndRemembers() {
        test::Driver app(twoVectors());
        const auto& line = app.find<QLineEdit>("formula");
        app.key(Qt::Key_Equal);
        app.type("n = le");
        app.key(Qt::Key_Tab);
        app.type("u)");
        QCOMPARE(app.texts("formulaMessage"), QStringList{"n = (−4, 3)"});
        QVERIFY(app.canvasLabels().contains("n"));
        QCOMPARE(app.undoSteps(), 0);
        app.key(Qt::Key_Return);
        app.type("u + q");
        app.key(Qt::Key_Return);
        QCOMPARE(app.texts("formulaMessage"), QStringList{"there is no object called q"});
        app.key(Qt::Key_Up);
        QCOMPARE(line.text(), "n = left(u)");
        app.key(Qt::Key_Down);
        QCOMPARE(line.text(), "u + q");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.names(), "u v n");
        QCOMPARE(app.undoSteps(), 1);
    }

    void aResultAttachesToTheTipThatItIsDroppedOn() {
        test::Driver app(twoVectors());
        enter(app, "w = -2v");
        app.drag({-1, 2}, {2, 6});
        app.drag({1.5, 2}, {2.5, 1});
        QCOMPARE(arrow(app, "w").tail, (Vec2{4, 3}));
    }

    void slidersAreDraggedAndAnimatedAsOneStep() {
        test::Driver app(twoVectors());
        enter(app, "k = 1.5");
        enter(app, "w = k u");
        auto& track = app.find<QSlider>("slider");
        QTest::mouseClick(&track, Qt::LeftButton, {}, {0, track.height() / 2});
        QCOMPARE(arrow(app, "w").components, (Vec2{-9, -12}));
        double now = 0;
        app.document().setClock([&] { return now; });
        app.clickButton("Animate k");
        now = 3;
        app.document().sliders().tick();
        QCOMPARE(arrow(app, "w").components, Vec2{});
        app.clickButton("Animate k");
        QCOMPARE(app.undoSteps(), 4);
        app.undo();
        QCOMPARE(app.shape<Slider>("k").value, -3);
    }

    void operationsAreOnTheContextMenuAndResultsInTheStepper() {
        test::Driver app(twoVectors());
        app.click({3, 4});
        app.click({1, -2}, Qt::ShiftModifier);
        app.click({1.5, 2}, {}, Qt::RightButton);
        app.choose("Sum");
        QCOMPARE(arrow(app, "w").components, (Vec2{4, 2}));
        app.document().playback().setQuestion(Question::LengthAndDirection);
        COMPARE_TEXT(app.document().playback().objects().at(0)->name, "w");
    }

    void rowsOpenIntoWorkingAndCopyInTheChosenNotation() {
        test::Driver app(test::sceneOf({Vector{{}, {2, -3}}}));
        QTest::mouseClick(&row(app, "Magnitude"), Qt::LeftButton);
        QCOMPARE(app.texts("working"),
                 QStringList{"|u| = √(x² + y²) = √(2² + (−3)²) = √13 ≈ 3.61"});
        app.choose("xi + yj");
        QCOMPARE(app.vectorRow("Components"), QStringList{"2i − 3j"});
        app.choose("Directions from −180° to 180°");
        app.choose("4 decimals");
        app.restart();
        app.document().replace(test::sceneOf({Vector{{}, {2, -3}}}));
        QCOMPARE(app.vectorRow("Direction"), QStringList{"≈ −56.310°"});
        QContextMenuEvent click(QContextMenuEvent::Mouse, {20, 5}, {20, 5});
        QApplication::sendEvent(&row(app, "Magnitude"), &click);
        app.choose("Copy as LaTeX");
        QCOMPARE(QApplication::clipboard()->text(), "\\sqrt{13}");
    }

    void everyConstructionIsAToggle() {
        test::Driver app(test::sceneOf({Vector{{}, {3, 4}}, Vector{{}, {4, -1}}}));
        for (const auto& [entry, label] :
             QList<std::pair<QString, QString>>{{"Unit circle", "(3/5, 4/5)"},
                                                {"Line and sense", "sense of u"},
                                                {"Difference", "−v"},
                                                {"Dot product as a shadow", "acute"},
                                                {"Cross product as an area", "u × v = −19"},
                                                {"Reflection off a wall", "u reflected"}}) {
            app.choose(entry);
            QVERIFY2(app.canvasLabels().contains(label), qPrintable(entry));
            app.choose(entry);
            QVERIFY2(!app.canvasLabels().contains(label), qPrintable(entry));
        }
    }

    void withTheWindowOnRadiansABareAngleIsSavedWithItsUnit() {
        test::Driver app(twoVectors());
        enter(app, "old = sin(30)");
        app.document().adjustOptions(
            [](ViewOptions& o) { o.notation.angleUnit = AngleUnit::Radians; });
        app.clickButton("Edit");
        app.key(Qt::Key_Return);
        COMPARE_TEXT(app.shape<Formula>("old").expression, "sin(30°)");
        enter(app, "w = 2 @ 1");
        COMPARE_TEXT(app.shape<Formula>("w").expression, "2 @ 1 rad");
        QCOMPARE(arrow(app, "w").components.x, 2 * std::cos(1));
    }
};

CHALKLINE_TEST(FormulaInputTest)

} // namespace chalkline

#include "formula_input_test.moc"
