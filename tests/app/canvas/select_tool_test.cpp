#include "app/export/fonts.h"
#include "app/files/load.h"
#include "core/drawing/note_layout.h"
#include "core/format/scene_format.h"
#include "core/teaching/object_figure.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QClipboard>

namespace chalkline {

class SelectToolTest : public QObject {
    Q_OBJECT

private slots:
    void tipTailAndBodyEachMakeOneStep() {
        const Scene start = test::sceneOf({Vector{{0, 0}, {4, 2}}});
        test::Driver app(start);
        app.drag({4, 2}, {6, 8});
        QCOMPARE(app.vectorRow("Magnitude"), QStringList{"10"});
        app.drag({0, 0}, {2, 0});
        QVERIFY((app.shape<Vector>("u") == Vector{{2, 0}, {4, 8}}));
        app.drag({4, 4}, {1.1, 3.2});
        QVERIFY((app.shape<Vector>("u") == Vector{{-1, -1}, {4, 8}}));
        QCOMPARE(app.undoSteps(), 3);
        for (int i = 0; i < 3; ++i)
            app.undo();
        QVERIFY(app.document().scene() == start);
        app.redo();
        QCOMPARE(app.vectorRow("Components"), QStringList{"(6, 8)"});
    }

    void panelsAreLiveDuringADrag() {
        test::Driver app(test::sceneOf({test::square, Point{{2, 2}}}));
        app.press({2, 2});
        app.moveTo({4, 2});
        QCOMPARE(app.texts("verdict"), QStringList(3, "◆ Boundary"));
        app.moveTo({-2, 2});
        QCOMPARE(app.texts("reason").value(0), "2 crossings: even");
        QCOMPARE(app.undoSteps(), 0);
        app.release({-2, 2});
        QCOMPARE(app.undoSteps(), 1);
    }

    void escapeKeepsTheRedoHistory() {
        test::Driver app(test::sceneOf({Point{{2, 2}}}));
        app.drag({2, 2}, {5, 2});
        app.undo();
        app.press({2, 2});
        app.moveTo({7, 7});
        app.key(Qt::Key_Escape);
        app.moveTo({8, 8});
        app.release({8, 8});
        QCOMPARE(app.shape<Point>("P").at, (Vec2{2, 2}));
        app.redo();
        QCOMPARE(app.shape<Point>("P").at, (Vec2{5, 2}));
    }

    void aClickOrADragBackChangesNothing() {
        test::Driver app(test::sceneOf({Point{{2.37, 2}}, Point{{5, 5}}}));
        app.click({2.37, 2});
        app.press({5, 5});
        app.moveTo({7, 7});
        app.release({5, 5});
        QCOMPARE(app.undoSteps(), 0);
    }

    void anEditFromElsewhereEndsTheDrag() {
        test::Driver app(test::sceneOf({Point{{2, 2}}}));
        app.press({2, 2});
        app.moveTo({4, 4});
        app.key(Qt::Key_X, Qt::ControlModifier);
        app.moveTo({5, 5});
        app.release({5, 5});
        QCOMPARE(app.names(), "");
        app.undo();
        QCOMPARE(app.shape<Point>("P").at, (Vec2{2, 2}));
    }

    void verticesAreDraggedInsertedAndDeleted() {
        test::Driver app(test::sceneOf({test::square, Point{{1, 1}}}));
        app.drag({4, 4}, {6, 6});
        app.doubleClick({2, 0});
        app.drag({2, 0}, {2, 2});
        QVERIFY((app.shape<Polygon>("S").rings[0] == Ring{{0, 0}, {2, 2}, {4, 0}, {6, 6}, {0, 4}}));
        VERIFY_CONTAINS(app.texts("detail").value(0), "concave");
        app.key(Qt::Key_Delete);
        app.click({6, 6}, {}, Qt::RightButton);
        app.choose("Delete vertex");
        QVERIFY((app.shape<Polygon>("S").rings[0] == Ring{{0, 0}, {4, 0}, {0, 4}}));
        QCOMPARE(app.undoSteps(), 5);
    }

    void aTriangleKeepsItsVertices() {
        test::Driver app(test::sceneOf({Polygon{{{{0, 0}, {4, 0}, {0, 4}}}}}));
        app.click({4, 0});
        app.key(Qt::Key_Delete);
        VERIFY_CONTAINS(app.status(), "at least three vertices");
        QCOMPARE(app.undoSteps(), 0);
    }

    void aRubberBandSelectsAGroupThatMovesAsOne() {
        test::Driver app(
            test::sceneOf({test::square, Point{{6, 1}}, Ray{{0, 6}, {3, 7}}, Point{{9, 9}}}));
        app.drag({-1, -1}, {7, 5});
        QCOMPARE(app.selectedNames(), "S P");
        app.click({1.5, 6.5}, Qt::ShiftModifier);
        app.click({6, 1}, Qt::ShiftModifier);
        QCOMPARE(app.selectedNames(), "S r");
        app.drag({1, 1}, {3, 0});
        QCOMPARE(app.shape<Polygon>("S").rings[0][0], (Vec2{2, -1}));
        QVERIFY((app.shape<Ray>("r") == Ray{{2, 5}, {5, 6}}));
        QCOMPARE(app.shape<Point>("P").at, (Vec2{6, 1}));
        QCOMPARE(app.undoSteps(), 1);
        app.click({-3, 0});
        QCOMPARE(app.selectedNames(), "");
    }

    void arrowKeysNudgeTheWayTheyPoint() {
        Scene scene = test::sceneOf({Point{{0.1, 0.2}}});
        scene.settings.yAxis = YAxis::Down;
        test::Driver app(scene);
        app.choose("Grid of 0.1");
        app.click({0.1, 0.2});
        app.key(Qt::Key_Down);
        app.key(Qt::Key_Right);
        QKeyEvent held(QEvent::KeyPress, Qt::Key_Right, {}, {}, true);
        QApplication::sendEvent(&app.canvas(), &held);
        QCOMPARE(app.shape<Point>("P").at, (Vec2{0.3, 0.3}));
        QCOMPARE(app.undoSteps(), 2);
    }

    void copyPasteDuplicateAndDelete() {
        test::Driver app(test::sceneOf({Vector{{0, 0}, {4, 2}}, test::square}));
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_C, Qt::ControlModifier);
        app.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.selectedNames(), "u2 S2");
        QVERIFY((app.shape<Vector>("u2") == Vector{{1, -1}, {4, 2}}));
        app.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(app.shape<Vector>("u3").tail, (Vec2{2, -2}));
        app.key(Qt::Key_Delete);
        QCOMPARE(app.names(), "u S u2 S2");
        QCOMPARE(app.undoSteps(), 3);
        app.undo();
        QCOMPARE(app.selectedNames(), "u3 S3");

        QApplication::clipboard()->setText("POLYGON ((0 0, 1 x))");
        app.key(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(app.status(), "line 1, column 18");
        QCOMPARE(app.undoSteps(), 2);
    }

    void aDragStopsAtALimit() {
        Scene scene = test::sceneOf({Ray{{0, 0}, {2, 0}}});
        scene.settings.cellSize = 0.00001;
        test::Driver app(scene);
        app.press({2, 0});
        app.moveTo({13, 0});
        VERIFY_CONTAINS(app.status(), "1,000,000 cells");
        app.release({13, 0});
        QCOMPARE(app.shape<Ray>("r").to, (Vec2{2, 0}));
    }

    void zoomPanAndFitLeaveTheSceneAlone() {
        test::Driver app(test::sceneOf({test::pentagram}));
        const Vec2 before = app.camera().toPage(Vec2{1, 3});
        app.wheel({1, 3}, 3);
        QVERIFY(app.camera().scale > 50);
        QVERIFY(length(app.camera().toPage(Vec2{1, 3}) - before) < 1e-6);

        const Vec2 centre = app.camera().centre;
        app.press({1, 3}, {}, Qt::RightButton);
        app.moveTo({3, 3});
        app.release({3, 3});
        QCOMPARE(app.camera().centre.x, centre.x - 2);
        QVERIFY(!QApplication::activePopupWidget());

        app.key(Qt::Key_M);
        app.press({1, 3});
        app.moveTo({1, 4});
        app.release({1, 4});
        QCOMPARE(app.camera().centre.y, centre.y - 1);

        app.key(Qt::Key_F);
        QVERIFY(app.camera().view().contains(boundsOf(test::pentagram)));
        QCOMPARE(app.undoSteps(), 0);
    }

    void aNoteWrapsAtAWidthThatCanBeDragged() {
        test::Driver app(test::sceneOf(
            {Text{{-4, 6}, QByteArray("Read the dot product. ").repeated(7).toStdString()}}));
        const Sheet sheet{app.camera(), themeOf(ThemeId::Light), bundledMetrics()};
        const auto note = [&] {
            return noteMark(*app.document().scene().objects()[0]->as<Text>());
        };
        const Vec2 before = noteBounds(note(), sheet).size();
        QVERIFY(before.x < 400);
        app.click({-3, 6});
        const Vec2 grip = sheet.camera.toScene(noteGrip(note(), sheet));
        app.drag(grip, {2, grip.y});
        const Vec2 after = noteBounds(note(), sheet).size();
        QVERIFY(after.x <= 6 * 32 && after.y > 1.5 * before.y);
        QVERIFY(loadBytes(writeScene(app.document().scene()).c_str())->scene.objects()[0]->shape ==
                app.document().scene().objects()[0]->shape);
        app.undo();
        QCOMPARE(noteBounds(note(), sheet).size(), before);
    }

    void noNoteMakesASpeckOfTheScene() {
        for (const int sentences : {7, 5000}) {
            test::Driver app(test::sceneOf(
                {Vector{{}, {4, 3}},
                 Text{{0, 5},
                      QByteArray("Read the dot product. ").repeated(sentences).toStdString()}}));
            app.key(Qt::Key_F);
            const Box view = app.camera().view();
            QVERIFY(view.contains(Box{{}, {4, 5}}) && view.size().x < 50);
        }
    }
};

CHALKLINE_TEST(SelectToolTest)

} // namespace chalkline

#include "select_tool_test.moc"
