#include "core/analysis/ball_run.h"
#include "core/analysis/first_contact.h"
#include "core/teaching/ball_text.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class BallRunTest : public QObject {
    Q_OBJECT

    static constexpr Segment floor{{-500, 0}, {500, 0}};
    static inline const Polygon ground{{{{-500, -50}, {500, -50}, {500, 0}, {-500, 0}}}};

    static Vec2 velocityAfter(const Scene& scene, BallMethod method) {
        const Vec2 v = simulate(scene, {2, method})->front().state.ball.velocity;
        return Vec2{std::round(v.x * 10), std::round(v.y * 10)} / 10;
    }

    static QString troubleOf(const Scene& scene, BallMethod method, double framesPerSecond = 60) {
        const ObjectId ball = scene.findByName("b")->id;
        BallRun run(scene,
                    {framesPerSecond, {allBallMethods.begin(), allBallMethods.end() - 1}, ball});
        while (run.timeOf(run.frame()) < 6 && run.forward()) {
        }
        QStringList words;
        for (const Symptom symptom : symptomsBy(*run.find(ball, method), run.frame()))
            words.append(QString::fromUtf8(wordFor(symptom)));
        return words.join(", ");
    }

private slots:
    void eachMethodHasItsKnownWeakness() {
        const Scene glancing = test::sceneOf({Ball{{0, 5}, {3, -4}, 1}, ground});
        for (const BallMethod method :
             {BallMethod::LeadingPoint, BallMethod::PushOut, BallMethod::Swept})
            QCOMPARE(velocityAfter(glancing, method), (Vec2{3, 4}));
        QCOMPARE(velocityAfter(glancing, BallMethod::RimReplace), (Vec2{0, 5}));
        QCOMPARE(velocityAfter(glancing, BallMethod::RimAdd), (Vec2{3, 1}));

        const Scene atAnEnd =
            test::sceneOf({Ball{{-3, 10}, {0, -20}, 5}, Segment{{0, 0}, {10, 0}}});
        QCOMPARE(velocityAfter(atAnEnd, BallMethod::LeadingPoint), (Vec2{0, -20}));
        QCOMPARE(velocityAfter(atAnEnd, BallMethod::Swept), (Vec2{-19.2, 5.6}));
    }

    void troubleIsNamedOnlyWhereThereIsSome() {
        const Scene fast = test::sceneOf({Ball{{0, 5}, {0, -600}, 1}, floor});
        QCOMPARE(troubleOf(fast, BallMethod::PushOut), "tunnels");
        QCOMPARE(troubleOf(fast, BallMethod::LeadingPoint), "");
        QCOMPARE(troubleOf(test::sceneOf({Ball{{0, 5}, {0, -5}}, ground}), BallMethod::RimAdd),
                 "sticks");

        Scene falling = test::sceneOf({Ball{{0, 5}, {}, 2}, floor});
        falling.settings.environment.gravity = {0, -10};
        QCOMPARE(troubleOf(falling, BallMethod::PushOut, 5), ""); // It loses more than it gains.
        QCOMPARE(troubleOf(falling, BallMethod::Swept, 5), "");
        QCOMPARE(troubleOf(fast, BallMethod::Swept, 1), "");
    }

    void theFirstContactEndsWhereTheSimulationDoes() {
        Scene scene = test::sceneOf({Ball{{0, 3}, {3, -4}}, ground});
        scene.settings.environment.gravity = {0, -10};
        for (const BallMethod method : allBallMethods) {
            const auto contact = findFirstContact(scene, *scene.objects()[0], method, 30);
            QCOMPARE(contact->after.bounces, 1);
            QVERIFY(contact->after ==
                    simulate(scene, {static_cast<double>(contact->frames) / 30, method, 30})
                        ->front()
                        .state);
        }
    }

    void anOverlappedBallIsEasedOut() {
        Scene scene = test::sceneOf({Ball{{0, 0.1}, {}}});
        BallRun run(scene, {});
        run.forward();
        scene.add({"floor", floor});
        QVERIFY(run.follow(scene));
        const auto heightNow = [&] { return run.tracks()[0].frames()[run.frame()].shown().at.y; };
        QVERIFY(std::abs(heightNow() - 0.1) < 1e-12);
        run.forward();
        QVERIFY(heightNow() > 0.1 && heightNow() < 0.3);
        for (int i = 0; i < 120; ++i)
            run.forward();
        QVERIFY(std::abs(heightNow() - 0.5) < 1e-9);
    }

    void aRunThatCannotFinishIsRefused() {
        const Scene scene =
            test::sceneOf({Ball{{0, 1}, {0, 1e15}}, floor, Segment{{-9, 2}, {9, 2}}});
        VERIFY_CONTAINS(simulate(scene, {1e8}).error().cause.c_str(), "too long to finish");
        BallRun run(scene, {});
        QVERIFY(run.forward() && !run.forward());
        VERIFY_CONTAINS(run.problem()->cause.c_str(), "too long to finish");
    }

    void gainingEnergyIsSaidOnlyWhileTheGraphShowsIt() {
        Scene scene = test::sceneOf({Ball{{0, 5}, {3, -4}, 1}, ground});
        scene.settings.environment.gravity = {0, -10};
        std::size_t labelled = 0;
        for (const double framesPerSecond : {5, 20, 60}) {
            BallRun run(scene, {framesPerSecond,
                                {allBallMethods.begin(), allBallMethods.end() - 1},
                                scene.objects()[0]->id});
            while (run.timeOf(run.frame()) < 10 && run.forward()) {
                for (const Track& track : run.tracks()) {
                    const auto symptoms = symptomsBy(track, run.frame());
                    if (std::count(symptoms.begin(), symptoms.end(), Symptom::GainsEnergy) == 0)
                        continue;
                    const Ball& ball = track.frames().back().state.ball;
                    QVERIFY(dot(ball.velocity, ball.velocity) / 2 + 10 * ball.at.y > 12.5 + 50);
                    ++labelled;
                }
            }
        }
        QVERIFY(labelled > 0);
    }

    void aLevelStartsAgainWhenAWallIsMoved() {
        Scene scene = test::sceneOf({Ball{{0, 5}, {0, -5}}, floor, Goal{{9, 9}}});
        Goal goal = *scene.objects()[2]->as<Goal>();
        goal.isLocked = true;
        scene.setShape(scene.objects()[2]->id, goal);
        BallRun run(scene, {});
        QVERIFY(run.forward() && run.forward() && !run.follow(scene));
        scene.setShape(scene.objects()[1]->id, Segment{{-5, 0}, {5, 1}});
        QVERIFY(run.follow(scene));
        QCOMPARE(run.lastFrame(), 0U);
    }
};

CHALKLINE_TEST(BallRunTest)

} // namespace chalkline

#include "ball_run_test.moc"
