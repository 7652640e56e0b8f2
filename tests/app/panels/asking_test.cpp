#include "core/format/scene_format.h"
#include "core/topics/in_focus.h"
#include "tests/support/driver.h"
#include "tests/support/scenes.h"

#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <set>

namespace chalkline {

/// Questions on offer, the cloud tool and the gallery, by real events.
class AskingTest : public QObject {
    Q_OBJECT

    static QStringList offers(test::Driver& app) {
        QStringList titles;
        for (const ViewButton& button : app.canvas().session().view().buttons)
            if (std::holds_alternative<Question>(button.deed))
                titles.append(QString::fromStdString(button.text));
        return titles;
    }
    static bool shows(test::Driver& app, const QString& panel) {
        return app.find<QWidget>(panel).isVisible();
    }
    static Scene twoTriangles() {
        return test::sceneOf({Polygon{{{{0, 0}, {4, 0}, {0, 4}}}},
                              Polygon{{{{2, 1}, {7, 1}, {6, 5}}}}, Point{{-2, 3}}});
    }
    static const std::vector<Vec2>& cloudOf(test::Driver& app) {
        return app.document().scene().findByName("C")->as<Cloud>()->points;
    }

private slots:
    void aSelectionOffersTheQuestionsThatFitIt() {
        test::Driver app(twoTriangles());
        QVERIFY(offers(app).isEmpty());
        app.click({0.7, 0.7});
        QCOMPARE(offers(app),
                 (QStringList{"Overlap", "Convex hull", "Triangles", "Filling", "Clip a polygon"}));
        app.click({5.5, 2.5}, Qt::ShiftModifier);
        QCOMPARE(offers(app), (QStringList{"Overlap", "Clip a polygon"}));
        app.click({-2, 3});
        QCOMPARE(offers(app), QStringList{"Sight"});
    }

    void whatIsAskedTakesThePlaceOfTheRestAndIsKept() {
        test::Driver app(twoTriangles());
        QVERIFY(shows(app, "containmentPanel") && !shows(app, "overlapPanel"));
        app.click({0.7, 0.7});
        app.click({5.5, 2.5}, Qt::ShiftModifier);
        app.clickButton("Do S and T overlap?");
        QVERIFY(!shows(app, "containmentPanel") && shows(app, "overlapPanel"));
        QVERIFY(app.document().playback().question() == findAlgorithm("sat")->question &&
                !app.document().playback().isRunning());
        COMPARE_TEXT(readScene(writeScene(app.document().committed()))->settings.askedTopic,
                     "overlap");

        QCOMPARE(app.find<QWidget>("overlapPanel").findChild<QLabel*>("verdict")->text(),
                 "Overlapping");
        app.click({-3, -1});
        app.drag({2, 1}, {5, 0});
        QCOMPARE(app.find<QWidget>("overlapPanel").findChild<QLabel*>("verdict")->text(), "Apart");
        app.undo();
        app.undo();
        QVERIFY(shows(app, "containmentPanel") && !shows(app, "overlapPanel"));
        QVERIFY(app.document().playback().question() == Question::Inside);
    }

    void aSliversCircleDoesNotShrinkTheView() {
        Scene scene =
            test::sceneOf({Polygon{{{{0, 0}, {10, 0}, {11, 5}, {7, 6}, {4, 2}, {3, 6}, {0, 5}}}}});
        scene.settings.askedTopic = "triangles";
        test::Driver app(scene);
        for (const std::size_t step : {1, 2, 3}) {
            app.document().playback().show(*findAlgorithm("edge-flip"), step);
            app.clickButton("Fit");
            QVERIFY(app.camera().view().size().y < 12);
        }
    }

    void everyShadowIsInView() {
        Scene scene = twoTriangles();
        scene.settings.askedTopic = "overlap";
        test::Driver app(scene);
        app.clickButton("Fit");
        Playback& playback = app.document().playback();
        playback.show(*findAlgorithm("sat"), 0);
        QApplication::processEvents();
        for (std::size_t step = 0; step < playback.columns()[1].trace->size(); ++step)
            for (const Mark& each : playback.columns()[1].trace->figure(step, 1).marks)
                if (const auto* line = std::get_if<mark::Line>(&each))
                    QVERIFY(app.camera().view().contains(boundsOf(Figure{{*line}})));
    }

    void openingTheStepsHidesNothingThatWasInView() {
        test::Driver app(twoTriangles());
        app.clickButton("Fit");
        app.drag({0, 0}, {0, -1}); // An edit ends the view's hold on the whole scene.
        QVERIFY(app.camera().view().contains(boundsOf(app.document().scene())));
        QTest::mouseClick(&app.find<QAbstractButton>("stepsOpener"), Qt::LeftButton);
        QApplication::processEvents();
        QVERIFY(app.camera().view().contains(boundsOf(app.document().scene())));
    }

    void theViewComesBackAfterARunOfAnotherQuestion() {
        test::Driver app(twoTriangles());
        app.clickButton("Fit");
        app.click({0.7, 0.7});
        app.clickButton("What is the hull of S?");
        app.key(Qt::Key_PageDown);
        app.clickButton("Do S and T overlap?");
        app.key(Qt::Key_PageDown);
        app.key(Qt::Key_Escape);
        QVERIFY(!app.document().playback().isRunning());
        const Camera after = app.camera();
        app.clickButton("Fit");
        QVERIFY(app.camera() == after);
    }

    void aNewSceneStartsWithoutThePitfall() {
        test::Driver app(twoTriangles());
        app.clickButton("Pitfall: both ends");
        QVERIFY(app.document().playback().showsPitfalls());
        app.choose("Open the example");
        QVERIFY(!app.document().playback().showsPitfalls());
    }

    void adviceOnWhatToDrawGivesWayToResults() {
        test::Driver app;
        app.document().replace({});
        QVERIFY(shows(app, "containmentPanel") && shows(app, "rayPanel"));
        app.document().replace(test::sceneOf({Vector{{}, {4, 3}}, Point{{1, 1}}}));
        QVERIFY(shows(app, "containmentPanel") && !shows(app, "rayPanel"));
    }

    void theCloudToolPlacesSpraysAndRemoves() {
        test::Driver app;
        app.document().replace({});
        app.key(Qt::Key_O);
        for (const Vec2 at : {Vec2{0, 0}, {3, 0}, {1, 2}})
            app.click(at);
        QVERIFY(cloudOf(app) == (std::vector<Vec2>{{0, 0}, {3, 0}, {1, 2}}));
        QVERIFY(shows(app, "hullPanel"));
        app.click({3, 0});
        QCOMPARE(cloudOf(app).size(), 2U);
        app.drag({-2, -1}, {3, 1});
        QVERIFY(cloudOf(app).size() > 3);
        app.undo();
        app.key(Qt::Key_S);
        app.drag({1, 2}, {2, 1});
        QVERIFY(cloudOf(app) == (std::vector<Vec2>{{0, 0}, {2, 1}}));
        QVERIFY(*readScene(writeScene(app.document().committed())) == app.document().committed());
    }

    void theGalleryHasAnExampleOfEveryTopicThatWaits() {
        test::Driver app;
        std::set<std::string_view> asked;
        for (int row = 0, count = 1; row < count; ++row) {
            app.choose("Start page and gallery");
            auto& tiles = app.find<QListWidget>("gallery");
            count = tiles.count();
            tiles.scrollToItem(tiles.item(row));
            QTest::mouseClick(tiles.viewport(), Qt::LeftButton, {},
                              tiles.visualItemRect(tiles.item(row)).center());
            QVERIFY(!app.document().scene().objects().empty() && !app.document().lesson().page());
            if (const Topic* topic = askedTopicOf(app.document().focus()))
                asked.insert(topic->id);
        }
        for (const Topic& topic : allTopics())
            QCOMPARE(asked.contains(topic.id), topic.waitsToBeAsked);
    }
};

CHALKLINE_TEST(AskingTest)

} // namespace chalkline

#include "asking_test.moc"
