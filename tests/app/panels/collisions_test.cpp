#include "app/files/levels.h"
#include "app/files/load.h"
#include "core/format/scene_format.h"
#include "core/scene/challenge.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QLineEdit>
#include <QSlider>

namespace chalkline {

class CollisionsTest : public QObject {
    Q_OBJECT

    /// Runs the clock on, a screen frame at a time.
    void wait(test::Driver& app, double seconds) {
        for (const double end = m_now + seconds; m_now < end;) {
            m_now += 1.0 / 64;
            app.document().balls().tick();
        }
    }

    void run(test::Driver& app, double seconds) {
        app.document().setClock([this] { return m_now; });
        app.key(Qt::Key_Space);
        wait(app, seconds);
    }

    static Ball ballNow(const test::Driver& app) {
        return *app.document().balls().shownScene().findByName("b")->as<Ball>();
    }

    static void typeInto(test::Driver& app, const char* field, const QString& text) {
        for (auto* box : app.window().findChildren<QLineEdit*>(field))
            if (box->isVisible())
                box->setFocus();
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.type(text);
        app.key(Qt::Key_Return);
    }

    static Scene ballAboveFloor() {
        return test::sceneOf({Ball{{0, 4.5}, {3, -4}}, Segment{{-5, 0}, {12, 0}}});
    }

    double m_now = 0;

private slots:
    void theWallToolDrawsSegmentsChainsAndTerrain() {
        test::Driver app;
        app.key(Qt::Key_W);
        app.drag({0, 0}, {4, 2});
        QVERIFY(app.shape<Segment>("s") == (Segment{{0, 0}, {4, 2}}));
        app.click({0, 4});
        app.click({2, 5});
        app.doubleClick({4, 4});
        QCOMPARE(app.shape<Chain>("c").points, (std::vector<Vec2>{{0, 4}, {2, 5}, {4, 4}}));

        app.key(Qt::Key_D);
        app.press({-3, -3});
        for (int i = 1; i <= 100; ++i)
            app.moveTo({i / 10.0 - 3, std::abs(i - 50) / 25.0 - 5});
        app.release({7, -3});
        QVERIFY(app.shape<Chain>("c2").points.size() <= 5);
        QCOMPARE(app.undoSteps(), 3);
    }

    void theIntersectionPanelFollowsADrag() {
        test::Driver app(test::sceneOf({Segment{{0, 1}, {4, 1}}, Segment{{2, -1}, {2, 3}}}));
        QCOMPARE(app.texts("cardRow").mid(0, 2), (QStringList{"s: y = 1", "s2: x = 2, vertical"}));
        app.clickButton("Huge slope");
        QCOMPARE(app.texts("verdict"),
                 (QStringList{"Meet at (2, 1)", "Meet at (2, 1)", "Do not meet, which is wrong"}));
        app.drag({4, 1}, {1, 1});
        QVERIFY(app.canvasLabels().contains("lines meet at (2, 1)"));
    }

    void aRunLeavesTheSceneAndTheHistoryAlone() {
        test::Driver app;
        app.key(Qt::Key_B);
        app.drag({0, 4}, {3, 0});
        QVERIFY(app.shape<Ball>("b") == (Ball{{0, 4}, {3, -4}}));
        app.key(Qt::Key_Escape);
        run(app, 0.5);
        QVERIFY(length(ballNow(app).at - Vec2{1.5, 2}) < 1e-9);

        app.drag({1.5, 2}, {6, 5});
        wait(app, 0.5);
        app.key(Qt::Key_Space);
        QVERIFY(length(ballNow(app).at - Vec2{7.5, 3}) < 1e-9);
        app.key(Qt::Key_Comma);
        QCOMPARE(app.texts("runTime"), {"0.98 s"});
        app.key(Qt::Key_0);
        QVERIFY(ballNow(app) == (Ball{{0, 4}, {3, -4}}));
        QCOMPARE(app.undoSteps(), 1);
    }

    void aWallDrawnDuringARunIsHit() {
        test::Driver app(test::sceneOf({Ball{{0, 0}, {4, 0}}}));
        run(app, 0.5);
        app.key(Qt::Key_W);
        app.drag({5, -2}, {5, 2});
        wait(app, 1);
        QCOMPARE(ballNow(app).velocity, (Vec2{-4, 0}));
    }

    void aGhostTunnelsAtALowFrameRate() {
        test::Driver app(ballAboveFloor());
        app.clickButton("Methods");
        for (auto* box : app.window().findChildren<QAbstractButton*>())
            if (box->text() == "Push out")
                QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
        run(app, 3);
        QCOMPARE(app.texts("ballTrouble").mid(3), (QStringList{"none", "none"}));
        app.find<QSlider>("frameRate").setValue(0);
        QCOMPARE(app.texts("findings"), {"Push out tunnels at 2.00 s."});
        app.key(Qt::Key_Comma);
        QVERIFY(app.canvasLabels().contains("Push out: tunnels"));
    }

    void anImpactIsShownWithItsNumbers() {
        test::Driver app(ballAboveFloor());
        app.click({8, 0});
        typeInto(app, "Bounce", "1.5");
        QCOMPARE(app.texts("problem"), {"Bounce must be from 0 to 1, but this is 1.5."});
        typeInto(app, "Bounce", "0.5");
        app.clickButton("Impacts");
        QCOMPARE(app.texts("impactTitle"), {"Impact 1, due at 1.00 s"});
        QCOMPARE(app.texts("impactValue"),
                 (QStringList{"(3, 0)", "(0, 1)", "(3, −4), speed 5", "(3, 0) × 1 = (3, 0)",
                              "(0, −4) × (−0.5) = (0, 2)", "(3, 2), speed ≈ 3.61"}));
        QVERIFY(app.canvasLabels().contains("across"));
    }

    void everyLevelIsWonByItsSolutionAndNotWithout() {
        QVERIFY(builtInLevels().size() >= 6);
        test::Driver app(builtInLevels().front());
        for (const Scene& level : builtInLevels()) {
            QVERIFY(app.document().committed() == level);
            run(app, 8);
            QVERIFY2(!app.document().balls().hasScored(), level.title.c_str());
            app.clickButton("Show a solution");
            run(app, 8);
            QVERIFY2(app.texts("challengeStatus").value(0).startsWith("Goal, after"),
                     level.title.c_str());
            app.clickButton("Next level");
        }
        QCOMPARE(app.prompts.unsavedQuestions, 0);
    }

    void aGoalThatIsMovedOrDeletedIsNoLongerScored() {
        test::Driver app(test::sceneOf({Ball{{0, 0}, {4, 0}}, Goal{{6, 0}}}));
        run(app, 3);
        QVERIFY(app.document().balls().hasScored());
        app.drag({6, 0}, {3, 2});
        QVERIFY(!app.document().balls().hasScored());

        app.undo();
        app.document().balls().reset();
        run(app, 3);
        QVERIFY(app.document().balls().hasScored());
        app.click({6, 0});
        app.key(Qt::Key_Delete);
        QCOMPARE(app.document().scene().objects().size(), 1U);
        QVERIFY(!app.document().balls().hasScored());
    }

    void aTeacherMakesALevelThatKeepsItsRules() {
        test::Driver app(test::sceneOf({Ball{{0, 0}, {4, 0}}}));
        app.key(Qt::Key_L);
        app.click({5, 6});
        typeInto(app, "Walls", "1");
        app.clickButton("Play level");
        app.key(Qt::Key_S);
        app.drag({5, 6}, {7, 0});
        QCOMPARE(app.shape<Goal>("Goal").at, (Vec2{5, 6}));

        app.key(Qt::Key_W);
        app.drag({4, -2}, {8, 2});
        app.drag({-3, 3}, {-3, 5});
        VERIFY_CONTAINS(app.status(), "allows 1 straight wall");
        run(app, 4);
        app.clickButton("Keep as solution");
        QCOMPARE(app.names(), "b Goal");

        const auto saved =
            loadBytes(QByteArray::fromStdString(writeScene(app.document().committed())));
        QVERIFY(lockedGoalOf(saved->scene)->solution == (std::vector{Chain{{{4, -2}, {8, 2}}}}));
    }

    void simulateMovesBallsAndExplainsBadInput() {
        const test::Scratch scratch;
        QByteArray text = QByteArray::fromStdString(writeScene(ballAboveFloor()));
        const QString path = scratch.write("ball.chalk", text);
        const QJsonValue ball =
            test::runProgram({"simulate", path, "--seconds", "2", "--json"}).json()["balls"][0];
        QCOMPARE(ball["at"][1].toDouble(), 4.5);
        QCOMPARE(ball["bounces"].toInt(), 1);
        QCOMPARE(test::runProgram({"simulate", path, "--seconds", "-1"}).status, 2);
        VERIFY_CONTAINS(test::runProgram({"simulate", path, "--seconds", "1e12"}).err,
                        "too long to finish");

        scratch.write("ball.chalk", text.replace("\"radius\": 0.5", "\"radius\": 0"));
        VERIFY_CONTAINS(test::runProgram({"simulate", path, "--seconds", "1"}).err,
                        "objects[0].radius: a radius must be above 0");
    }
};

CHALKLINE_TEST(CollisionsTest)

} // namespace chalkline

#include "collisions_test.moc"
