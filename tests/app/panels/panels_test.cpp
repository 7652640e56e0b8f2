#include "app/export/fonts.h"
#include "app/files/levels.h"
#include "app/panels/cell_list.h"
#include "app/panels/object_delegate.h"
#include "app/panels/panel.h"
#include "app/widgets/prose_view.h"
#include "app/widgets/text_line.h"
#include "tests/support/driver.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QTableView>

namespace chalkline {

class PanelsTest : public QObject {
    Q_OBJECT

    static QRect rowRect(const test::Driver& app, int row) {
        const auto& list = app.find<QListView>("objectList");
        return list.visualRect(list.model()->index(row, 0));
    }

    static void clickList(const test::Driver& app, QPoint at, Qt::KeyboardModifiers keys = {}) {
        QTest::mouseClick(app.find<QListView>("objectList").viewport(), Qt::LeftButton, keys, at);
        QCoreApplication::processEvents();
    }

    static void typeCoordinate(test::Driver& app, int row, int column, const QString& text) {
        const auto& table = app.find<QTableView>("coordinates");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(row, column)).center());
        app.type(text);
        app.key(Qt::Key_Return);
    }

private slots:
    void emptyPanelsSayWhatToDo() {
        const test::Driver app;
        const auto panels = app.window().findChildren<Panel*>();
        QVERIFY(panels.size() >= 4);
        for (const Panel* panel : panels)
            QVERIFY(panel->objectName() == "objectsPanel" || panel->isHidden() ||
                    !panel->advice().isEmpty());
        VERIFY_CONTAINS(app.find<QLineEdit>("formula").placeholderText(), "w = 2u − v");
    }

    void panelsFollowTheSelectionAndThenTheLastTouched() {
        test::Driver app(test::sceneOf({Vector{{}, {1, 0}}, Vector{{}, {0, 2}}, Vector{{}, {-3, 0}},
                                        test::square, Point{{3, 3}}, Point{{9, 9}}}));
        QCOMPARE(app.vectorRow("Magnitude"), (QStringList{"1", "2"}));
        app.click({0, 2});
        app.click({-3, 0});
        app.click({9, 9});
        app.click({-5, -5});
        QCOMPARE(app.vectorRow("Magnitude"), (QStringList{"2", "3"}));
        QVERIFY(app.texts("subject").contains("Is Q in S?"));
        clickList(app, rowRect(app, 0).center());
        clickList(app, rowRect(app, 2).center(), Qt::ControlModifier);
        QCOMPARE(app.selectedNames(), "u w");
        QCOMPARE(app.vectorRow("Angle"), QStringList{"180° = π, opposite ways"});
    }

    void constructionsAreDrawnOnRequest() {
        test::Driver app(test::sceneOf({Vector{{}, {4, 3}}, Vector{{}, {-1, 3}}}));
        QCOMPARE(app.canvasLabels(), (QStringList{"u", "v"}));
        app.clickButton("Sum");
        app.clickButton("Angle");
        QVERIFY(app.canvasLabels().contains("u + v") && app.canvasLabels().contains("≈ 71.6°"));
        app.clickButton("Normals");
        QVERIFY(app.canvasLabels().contains("left of u") &&
                app.canvasLabels().contains("right of v"));
        QCOMPARE(app.undoSteps(), 0);
    }

    void theSwitchesChangeWordsButNoCoordinate() {
        test::Driver app(test::sceneOf({Vector{{}, {3, 3}}}));
        app.clickButton("Degrees");
        QCOMPARE(app.vectorRow("Direction"), QStringList{"π/4 = 45°"});
        app.clickButton("y up");
        QCOMPARE(app.vectorRow("Left normal"), QStringList{"(3, −3)"});
        QCOMPARE(app.vectorRow("Components"), QStringList{"(3, 3)"});
        QCOMPARE(app.camera().yAxis, YAxis::Down);
        app.undo();
        QCOMPARE(app.camera().yAxis, YAxis::Up);
    }

    void objectsAreRenamedRecolouredAndHidden() {
        test::Driver app(test::sceneOf({Point{{1, 1}}, Point{{5, 5}}}));
        clickList(app, rowRect(app, 0).center());
        app.key(Qt::Key_F2);
        app.type("<img src=x> %2");
        app.key(Qt::Key_Return);
        QVERIFY(app.canvasLabels().contains("<img src=x> %2"));

        app.key(Qt::Key_F2);
        app.type("Q");
        app.key(Qt::Key_Return);
        QCOMPARE(app.texts("problem"), QStringList{"Another object is already called \"Q\"."});

        app.clickButton("orange");
        QCOMPARE(app.document().scene().objects()[0]->colour, Colour::Orange);
        clickList(app, ObjectDelegate::eyeRect(rowRect(app, 1)).center());
        QVERIFY(app.document().scene().findByName("Q")->hidden &&
                !app.canvasLabels().contains("Q"));
        app.click({5, 5});
        QCOMPARE(app.selectedNames(), "");
        QCOMPARE(app.undoSteps(), 3);
    }

    void coordinatesAreTypedAsPeopleTypeThem() {
        test::Driver app(test::sceneOf({Vector{{}, {0.123456789, 1}}}));
        clickList(app, rowRect(app, 0).center());
        typeCoordinate(app, 0, 1, "-2,5");
        QCOMPARE(app.shape<Vector>("u").components, (Vec2{0.123456789, -2.5}));
        typeCoordinate(app, 0, 0, ""); // Opened and closed: nothing is rounded or pushed.
        typeCoordinate(app, 1, 0, "3/4");
        QVERIFY((app.shape<Vector>("u") == Vector{{0.75, 0}, {0.123456789, -2.5}}));
        typeCoordinate(app, 2, 1, "four");
        VERIFY_CONTAINS(app.texts("problem").value(0), "\"four\" is not a number");
        typeCoordinate(app, 1, 1, "1e16");
        VERIFY_CONTAINS(app.texts("problem").value(0), "limit of 1e15");
        QCOMPARE(app.undoSteps(), 2);
    }

    void theRayPanelListsCellsAtAChosenSize() {
        test::Driver app(test::sceneOf({Ray{{0, 0}, {2, 1}}}));
        app.clickButton("Lists");
        const auto lists = app.window().findChildren<CellList*>();
        QCOMPARE(lists[0]->toPlainText(), "(0, 0)\n(1, 0) differs\n(2, 1)");
        QCOMPARE(lists[1]->toPlainText(), "(0, 0)\n(1, 1) differs\n(2, 1)");
        app.choose("0.5");
        QCOMPARE(app.texts("count").value(0), "5 cells");
        app.clickButton("Traversal");
        QVERIFY(app.document().options().shadedCells == CellMethod::Traversal);
        QCOMPARE(app.undoSteps(), 1);
    }

    void anEndlessRayRunsToItsHitOrTheEdge() {
        test::Driver app(test::sceneOf({Ray{{-6, 1}, {-5, 1}}, test::square}));
        QCOMPARE(app.texts("hit"), QStringList(3, "no hit"));
        app.clickButton("Endless");
        QCOMPARE(app.texts("count"), QStringList(3, "7 cells"));
        QCOMPARE(app.texts("trueHit"), QStringList{"True hit on S: (0, 1), at t = 6."});
        app.drag({2, 2}, {2, 7});
        const long edge = std::lround(app.camera().view().max.x);
        QCOMPARE(app.texts("count").value(0), QString("%1 cells").arg(edge + 7));
        app.wheel({4, 2}, -3);
        QVERIFY(app.texts("count").value(0).section(' ', 0, 0).toInt() > edge + 7);
    }

    void nothingIsCutOffOnASmallScreen() {
        test::Driver app;
        app.choose("Open the example");
        app.window().resize(1366, 700); // What a title bar and a task bar leave of 768.
        QCoreApplication::processEvents();
        app.choose("Reset the layout");
        QVERIFY(app.isRoomForAll());
        for (const TextLine* line : app.window().findChildren<TextLine*>())
            QVERIFY2(line->visibleRegion().isEmpty() || line->fits(), qPrintable(line->text()));
    }

    void nothingMovesDuringADrag() {
        test::Driver app(
            test::sceneOf({Vector{{}, {4, 3}}, Vector{{}, {-1, 3}}, test::square, Point{{1, 2}}}));
        const auto geometry = [&] {
            QCoreApplication::processEvents();
            QList<QRect> boxes;
            for (const TextLine* line : app.window().findChildren<TextLine*>())
                boxes.append({line->mapTo(&app.window(), QPoint()), line->size()});
            return boxes;
        };
        app.press({4, 3});
        const QList<QRect> before = geometry();
        app.moveTo({-7.77, 9.31}, Qt::ControlModifier);
        QCOMPARE(geometry(), before);
        app.moveTo({0, 0});
        QCOMPARE(geometry(), before);
    }

    void rowHeadingsGetTheWidthThatTheyNeed() {
        test::Driver app(test::sceneOf({Segment{{0, 0}, {4, 0}}, Ball{{2, 4}, {1, 1}}}));
        for (const int row : {0, 1}) {
            clickList(app, rowRect(app, row).center());
            QTest::qWait(20);
        }
        const QHeaderView& headings = *app.find<QTableView>("coordinates").verticalHeader();
        QVERIFY(headings.width() > QFontMetrics(bundledFont(12)).horizontalAdvance("Position") + 4);
    }

    void aRefusalGoesWithItsScene() {
        test::Driver app(builtInLevels().front());
        app.key(Qt::Key_L, Qt::ControlModifier);
        app.type("b = (1, 2)");
        app.key(Qt::Key_Return);
        app.canvas().setFocus();
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_Delete);
        const QString refusal = app.status();
        VERIFY_CONTAINS(refusal, "level");
        QCOMPARE(app.texts("formulaMessage").size(), 1);
        app.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(app.status() != refusal && app.texts("formulaMessage").isEmpty() &&
                app.texts("problem").isEmpty());
    }

    void lessonTextLoadsNoPicture() {
        const test::Scratch scratch;
        QImage red(300, 300, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(scratch.path("red.png")));
        ProseView view;
        view.display(Prose{QString("See ![a square](%1) and ![](file://%1).")
                               .arg(scratch.path("red.png"))
                               .toStdString()},
                     14);
        QVERIFY(!view.document()->toHtml().contains("<img"));
        QVERIFY(view.grab().toImage().pixelColor(100, 100) != Qt::red);
    }
};

CHALKLINE_TEST(PanelsTest)

} // namespace chalkline

#include "panels_test.moc"
