#include "core/algorithms/coverage.h"
#include "core/geometry/angle.h"
#include "core/physics/ball_method.h"
#include "core/physics/overlap.h"
#include "core/physics/time_of_impact.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"

namespace chalkline {

class SweptTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 down{0, -10};

    static Terrain chain(const std::vector<Vec2>& points, Surface surface = {}) {
        Terrain terrain;
        for (std::size_t i = 1; i < points.size(); ++i)
            terrain.add(Segment{points[i - 1], points[i]}, surface);
        return terrain;
    }

    /// A run that needs more than a modest effort gives a ball with no radius.
    static BallState after(double seconds, const World& world, const Ball& ball,
                           Surface surface = {}, int frames = 60) {
        const auto motion = startMotion(BallMethod::Swept, world, {ball}, surface);
        Effort effort(20'000'000);
        MotionObserver nobody;
        for (int frame = 1; frame <= frames; ++frame)
            motion->advanceTo(seconds * frame / frames, effort, nobody);
        return effort.isExhausted() ? BallState{{{1e99, 1e99}, {1e99, 1e99}, 0}} : motion->state();
    }

    static bool isNear(Vec2 a, Vec2 b, double within = 1e-9) { return length(a - b) <= within; }

    static double clearance(const World& world, Vec2 p) {
        double least = Box::far;
        for (const Wall& wall : world.walls())
            least = std::min(least, length(p - closestPoint(wall.segment, p)));
        return least;
    }

    /// Corners at rising angles round the origin. On whole numbers, exact fits are common.
    static Ring randomRoom(oracle::Dice& dice, bool isOnGrid) {
        const auto count = dice.whole(4, 14);
        Ring room;
        for (std::int64_t i = 0; i < count; ++i) {
            const double turn =
                (static_cast<double>(i) + dice.real(0, 0.6)) / static_cast<double>(count);
            const Vec2 p = Angle::fromDegrees(360 * turn).unitVector() * dice.real(4, 12);
            room.push_back(isOnGrid ? Vec2{std::round(p.x), std::round(p.y)} : p);
        }
        return room;
    }

    /// What went wrong in one random room, if anything.
    static QString faultInRoom(int number) {
        oracle::Dice dice(static_cast<unsigned>(number));
        const bool isOnGrid = number % 4 >= 2;
        const auto pick = [&](double low, double high) {
            return isOnGrid ? std::round(dice.real(low, high)) : dice.real(low, high);
        };
        const auto coefficient = [&] { return std::clamp(dice.real(-0.3, 2.0), 0.0, 1.0); };
        const Polygon room{{randomRoom(dice, isOnGrid)}};
        Terrain terrain;
        for (const Segment edge : room.edges())
            terrain.add(edge, {coefficient(), coefficient()});
        for (auto i = dice.whole(0, 6); i > 0; --i) {
            const Vec2 from{pick(-6, 6), pick(-6, 6)};
            terrain.add(Segment{from, from + Vec2{pick(-4, 4), pick(-4, 4)}});
        }
        const Vec2 gravity = number % 2 == 0 ? Vec2{} : Vec2{pick(-1, 1), -10};
        const World world(terrain, {gravity, number % 7 == 0 ? 0.3 : 0});

        const double speed = std::pow(10, dice.real(-1, number % 10 < 2 ? 3.5 : 1.5));
        const Ball ball =
            freed({{}, Vec2{pick(-2, 2), pick(-2, 2)} * speed, isOnGrid ? 0.5 : dice.real(0.02, 1)},
                  world);
        if (!covers(room, ball.at))
            return "freed out of the room";
        const auto motion = startMotion(BallMethod::Swept, world, {ball}, {coefficient(), 1});
        double energy = energyOf(ball, gravity);
        for (int frame = 1; frame <= 100; ++frame) {
            Effort effort(3'000'000);
            MotionObserver nobody;
            motion->advanceTo(frame / 10.0, effort, nobody);
            const Ball& now = motion->state().ball;
            if (effort.isExhausted())
                return QString("frame %1 did not finish").arg(frame);
            if (!covers(room, now.at) || clearance(world, now.at) < ball.radius - 1e-9)
                return QString("lost in frame %1").arg(frame);
            if (energyOf(now, gravity) > energy + 1e-9 * (std::abs(energy) + 10))
                return QString("gained energy in frame %1").arg(frame);
            energy = std::min(energy, energyOf(now, gravity));
        }
        return {};
    }

private slots:
    void aThousandRoomsLoseNoBallAndGainNoEnergy() {
        const int rooms = std::max(1000, qEnvironmentVariableIntValue("CHALKLINE_ROOMS"));
        for (int number = 0; number < rooms; ++number) {
            const QString fault = faultInRoom(number);
            QVERIFY2(fault.isEmpty(), qPrintable(QString("room %1: %2").arg(number).arg(fault)));
        }
    }

    void theTimeOfImpactAgreesWithSmallSteps() {
        oracle::Dice dice(21);
        const auto spot = [&] { return Vec2{dice.real(-4, 4), dice.real(-4, 4)}; };
        int hits = 0;
        for (int i = 0; i < 1500; ++i) {
            const Vec2 from = spot();
            const Wall wall({from, i % 9 == 0 ? from : spot()}, {});
            const Arc arc{spot(), spot() * 2, i % 3 == 0 ? Vec2{} : spot() * 4};
            const auto gapAt = [&](double t) {
                return length(arc.at(t) - closestPoint(wall.segment, arc.at(t))) - 0.7;
            };
            if (gapAt(0) <= 0)
                continue;
            const auto time = timeOfImpact(arc, 0.7, wall, 2, 1e-12);
            for (int step = 0; step < 1000; ++step)
                QVERIFY(gapAt(time.value_or(2) * step / 1000) > 0);
            QVERIFY(!time || std::abs(gapAt(*time)) < 1e-11);
            hits += time ? 1 : 0;
        }
        QVERIFY(hits > 200);
    }

    void sectorsFindEveryWallInABox() {
        oracle::Dice dice(22);
        Terrain terrain;
        for (int i = 0; i < 300; ++i) {
            const Vec2 from = dice.point(300).decimal();
            terrain.add(Segment{from, from + dice.point(i % 10 == 0 ? 300 : 10).decimal()});
        }
        const World world(terrain, {});
        std::vector<Contact> found;
        for (int i = 0; i < 500; ++i) {
            const Ball ball{dice.point(400).decimal(), {}, dice.real(0.1, 4)};
            world.findContacts(ball, 0, found);
            QCOMPARE(
                std::ssize(found),
                std::count_if(terrain.walls.begin(), terrain.walls.end(), [&](const Wall& wall) {
                    return length(ball.at - closestPoint(wall.segment, ball.at)) <= ball.radius;
                }));
        }
        QVERIFY(world.forEachWallNear(Box::around({}, {1, 1}), [](const Wall&) {}) < 30);
    }

    void aNarrowWedgeHoldsEveryBall() {
        const double half = 100 * std::tan(Angle::fromDegrees(2.5).radians());
        const World world(chain({{0, 0}, {100, -half}, {100, half}, {0, 0}}), {});
        for (int i = 0; i < 200; ++i) {
            const Vec2 velocity = Angle::fromDegrees(i * 1.8).unitVector() * 10'000;
            const Ball end = after(1, world, {{60, 0}, velocity}).ball;
            QVERIFY(end.at.x < 100 && std::abs(end.at.y) < end.at.x * half / 100);
            QVERIFY(std::abs(length(end.velocity) - 10'000) < 1e-6);
        }
    }

    void theFrameRateChangesNothing() {
        const World world(chain({{0, 0}, {9, 1}, {10, 9}, {-1, 8}, {0, 0}}), {down, 0.1, 14});
        const Ball ball{{4, 4}, {13, 5}};
        QVERIFY(after(8, world, ball, {0.9, 1}, 1) == after(8, world, ball, {0.9, 1}, 1024));
    }

    void aJointIsNotFelt() {
        std::vector<Vec2> slope;
        for (int i = 0; i <= 200; ++i)
            slope.push_back({i * 4 / 10.0, -i * 3 / 10.0});
        const BallState end = after(3, World(chain(slope), {down}), {{0.7, 0.1}, {}}, {1, 0.5});
        QCOMPARE(end.bounces, 0);
        QVERIFY(isNear(end.ball.velocity, Vec2{0.8, -0.6} * 18));
    }

    void aHairlineGapInTheFloorIsCrossed() {
        Terrain terrain = chain({{-5, 0}, {0, 0}});
        terrain.add(Segment{{1e-7, 0}, {50, 0}});
        QVERIFY(
            isNear(after(2, World(terrain, {down}), {{-1, 0.5}, {4, 0}}).ball.at, {7, 0.5}, 1e-6));
    }

    void aBallSlidesOffAnEndWhereTheTextbookSays() {
        // From rest on top of a circle it leaves at cos θ = 2/3, with v² = 2gr/3.
        const Ball end =
            after(4, World(chain({{-5, 0}, {0, 0}}), {down}), {{0, 1}, {0.01, 0}, 1}).ball;
        QVERIFY(std::abs(end.velocity.x - 2.0 / 3 * std::sqrt(20.0 / 3)) < 2e-3);
    }

    void dyingBouncesEndInStillness() {
        for (const double bounce : {0.0, 0.5, 0.95}) {
            const World groove(chain({{-4, 3}, {0, 0}, {4, 3}}), {down});
            const Ball end = after(200, groove, {{1, 5}, {}}, {bounce, 1}).ball;
            QVERIFY(isNear(end.at, {0, 0.625}));
            QCOMPARE(end.velocity, Vec2{});
        }
    }

    void aCornerSendsTheBallStraightBack() {
        const BallState end =
            after(2, World(chain({{0, 9}, {0, 0}, {9, 0}}), {}), {{3, 3}, {-2, -2}, 1});
        QVERIFY(isNear(end.ball.at, {3, 3}));
        QCOMPARE(end.bounces, 2);
    }

    void aJammedBallKeepsItsMotionAlongTheWalls() {
        for (const double width : {1.0, 1 + 1e-9, 0.8}) {
            Terrain terrain = chain({{-50, 0}, {50, 0}});
            terrain.add(Segment{{-50, width}, {50, width}});
            QVERIFY(isNear(after(5, World(terrain, {}), {{0, 0.5}, {1, 1}}).ball.at, {5, width / 2},
                           1e-3));
        }
    }

    void anOverlappingBallComesOutOnItsOwnSide() {
        const World floor(chain({{-5, 0}, {5, 0}}), {});
        QCOMPARE(freed({{1, -0.1}, {0, 3}}, floor).at, (Vec2{1, -0.5}));
        QCOMPARE(keptOnItsSide({{1, 0.5}, {}}, floor, World(chain({{-5, 1}, {5, 1}}), {})),
                 (Vec2{1, 1.5}));

        Terrain block;
        block.add(Polygon{{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}}});
        QVERIFY(isNear(freed({{4, 7}, {}}, World(block, {})).at, {4, 9.5}));
    }

    void aSolidThatJumpsOverABallCarriesIt() {
        const auto slabAt = [](double y) {
            Terrain terrain;
            terrain.add(Polygon{{{{-5, y - 2}, {5, y - 2}, {5, y}, {-5, y}}}});
            return World(terrain, {});
        };
        QCOMPARE(keptOnItsSide({{1, 3}, {}}, slabAt(0), slabAt(8)), (Vec2{1, 8.5}));
    }

    void wallsAreMetAcrossTheSeam() {
        const Environment torus{.wrap = Box{{0, 0}, {10, 10}}};
        const Ball ball{{5, 5}, {3, 0}};
        QVERIFY(isNear(after(2, World(chain({{0, 1}, {0, 9}}), torus), ball).ball.at, {8, 5}));
        Terrain block;
        block.add(Polygon{{{{-1, 3}, {1, 3}, {1, 7}, {-1, 7}}}});
        QVERIFY(isNear(after(2, World(block, torus), ball).ball.at, {8, 5}));

        Terrain ground;
        ground.add(Polygon{{{{-9, -9}, {19, -9}, {19, 2}, {-9, 2}}}});
        const BallState rolled =
            after(10, World(ground, {down, 0, {}, torus.wrap}), {{5, 2.5}, {3, 0}});
        QVERIFY(isNear(rolled.ball.at, {5, 2.5}) && rolled.bounces == 0);
    }

    void dragTopSpeedAndWrapAround() {
        const Ball dragged = after(2, World({}, {.drag = 0.5}), {{}, {8, 0}}).ball;
        QVERIFY(isNear(dragged.velocity, {8 / std::numbers::e, 0}));
        QVERIFY(isNear(dragged.at, {16 * (1 - 1 / std::numbers::e), 0}, 0.01));
        QVERIFY(isNear(after(9, World({}, {down, 0, 4}), {}).ball.velocity, {0, -4}));
        const BallState wrapped =
            after(3, World({}, {.wrap = Box{{0, 0}, {10, 10}}}), {{1, 1}, {7, -1}});
        QVERIFY(isNear(wrapped.ball.at, {2, 8}));
        QCOMPARE(wrapped.wraps, 3);
    }
};

CHALKLINE_TEST(SweptTest)

} // namespace chalkline

#include "swept_test.moc"
