#include "app/files/load.h"
#include "app/widgets/text_line.h"
#include "tests/support/driver.h"

#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>

namespace chalkline {

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstRunOpensTheExample() {
        const test::Scratch scratch;
        QSettings settings(scratch.path("settings.ini"), QSettings::IniFormat);
        test::ScriptedPrompts prompts;
        MainWindow window(settings, prompts);
        window.start();
        QVERIFY(window.document().scene().findByName("Star"));
        QVERIFY(!window.isWindowModified());
    }

    void aSavedSceneComesBackThroughRecentFiles() {
        test::Driver app;
        app.drag({0, 0}, {3, 4});
        QVERIFY(app.window().isWindowModified());
        app.prompts.path = app.scratch.path("Lesson 1.2");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!app.window().isWindowModified());
        VERIFY_CONTAINS(app.window().windowTitle(), "Lesson 1.2.chalk");

        app.restart();
        QCOMPARE(app.names(), "");
        app.choose(app.scratch.path("Lesson 1.2.chalk"));
        QCOMPARE(app.vectorRow("Magnitude"), QStringList{"5"});
        QCOMPARE(app.prompts.unsavedQuestions, 0);
    }

    void unsavedChangesAreAskedAbout() {
        test::Driver app;
        app.drag({0, 0}, {3, 4});
        app.prompts.unsaved = Prompts::Unsaved::Cancel;
        app.key(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!app.window().close());
        QCOMPARE(app.names(), "u");

        app.prompts.unsaved = Prompts::Unsaved::Save;
        app.prompts.path = app.scratch.path("no such folder/a.chalk");
        app.key(Qt::Key_N, Qt::ControlModifier);
        VERIFY_CONTAINS(app.prompts.messages.value(0), "could not be saved");
        QCOMPARE(app.names(), "u");

        app.prompts.path = app.scratch.path("a.chalk");
        app.key(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(app.names(), "");
        QVERIFY(loadFile(app.prompts.path)->scene.findByName("u"));
    }

    void textBeingTypedIsSavedToo() {
        test::Driver app;
        app.key(Qt::Key_T);
        app.click({1, 1});
        app.type("half a thought");
        app.prompts.path = app.scratch.path("a.chalk");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(app.scratch.read("a.chalk").contains("half a thought"));
    }

    void aBadFileLeavesTheSceneAsItWas() {
        test::Driver app;
        app.drag({0, 0}, {3, 4});
        app.prompts.path = app.scratch.write("bad.chalk", R"({"chalkline": 1, "objects": [
            {"type": "point", "name": "P", "at": [1, "two"]}]})");
        app.key(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(app.prompts.messages.value(0), "objects[0].at[1]");
        QCOMPARE(app.prompts.unsavedQuestions, 0);
        QCOMPARE(app.names(), "u");
        QCOMPARE(app.undoSteps(), 1);
    }

    void aDroppedOutlineOpensAndIsNeverSavedOver() {
        test::Driver app;
        const QByteArray outline = "POLYGON ((100 0, 140 0, 140 30, 100 0))\nLINESTRING (0 0, 1 1)";
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(app.scratch.write("field.wkt", outline))});
        using Position =
            std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Position(600, 400), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 400}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&app.window(), &enter);
        QCoreApplication::sendEvent(&app.window(), &drop);
        QCoreApplication::processEvents();
        QCOMPARE(app.names(), "field");
        QVERIFY(app.camera().view().contains(Vec2{140, 30}));
        VERIFY_CONTAINS(app.prompts.messages.value(0), "1 × LINESTRING");

        app.prompts.path = app.scratch.path("field.chalk");
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(app.scratch.read("field.wkt"), outline);
        QVERIFY(loadFile(app.prompts.path));
    }

    void layoutAndOptionsAreRememberedAndReset() {
        test::Driver app;
        app.window().addDockWidget(Qt::LeftDockWidgetArea, &app.find<QDockWidget>("rayPanel"));
        app.choose("Containment");
        app.choose("Radians");
        app.choose("No grid");
        app.restart();
        QCOMPARE(app.window().dockWidgetArea(&app.find<QDockWidget>("rayPanel")),
                 Qt::LeftDockWidgetArea);
        QVERIFY(!app.find<QDockWidget>("containmentPanel").isVisible());
        QCOMPARE(app.document().options().notation.angleUnit, AngleUnit::Radians);
        QVERIFY(!app.document().options().snap.gridStep);

        app.choose("Reset the layout");
        QCOMPARE(app.window().dockWidgetArea(&app.find<QDockWidget>("rayPanel")),
                 Qt::RightDockWidgetArea);
        QVERIFY(app.find<QDockWidget>("containmentPanel").isVisible());
    }

    void presentingLeavesTheLayoutAsItWasAndValuesInView() {
        Scene scene = test::sceneOf({Ball{{0, 5}, {3, -4}}});
        scene.add({"A very long name for a vector", Vector{{}, {4.125, 3}}});
        scene.add({"Another exceedingly long name", Vector{{}, {-1.25, 3}}});
        test::Driver app(scene);
        app.find<QDockWidget>("rayPanel").close();
        app.window().resizeDocks({&app.find<QDockWidget>("containmentPanel")}, {500},
                                 Qt::Horizontal);
        const auto layout = [&] {
            QTest::qWait(50);
            QMap<QString, QRect> places;
            for (const auto* dock : app.window().findChildren<QDockWidget*>())
                if (dock->isVisible())
                    places.insert(dock->objectName(), dock->geometry());
            return places;
        };
        const auto before = layout();
        app.key(Qt::Key_F5);
        QVERIFY(layout() != before);
        for (const auto* value : app.window().findChildren<TextLine*>("headlineValue"))
            QVERIFY2(!value->isVisible() || value->fits(), qPrintable(value->text()));
        app.key(Qt::Key_F5);
        QCOMPARE(layout(), before);
    }
};

CHALKLINE_TEST(WindowTest)

} // namespace chalkline

#include "window_test.moc"
