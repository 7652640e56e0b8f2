#include "core/algorithms/coverage.h"
#include "core/analysis/focus.h"
#include "core/geometry/angle.h"
#include "core/scene/edits.h"
#include "core/scene/locators.h"
#include "core/scene/picking.h"
#include "core/scene/snapping.h"
#include "core/scene/validation.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class SceneTest : public QObject {
    Q_OBJECT

    static QString problemWith(const Scene& scene) {
        return QString::fromStdString(checkScene(scene).value_or(Error{}).text());
    }

private slots:
    void copiesShareWhatDidNotChange() {
        const Scene before = test::sceneOf({test::square, Point{}});
        Scene after = before;
        after.setShape(after.objects()[1]->id, Point{{1, 1}});
        QVERIFY(after.objects()[0] == before.objects()[0]);
        QCOMPARE(before.objects()[1]->as<Point>()->at, Vec2{});
        QVERIFY(after != before);
    }

    void movingKeepsDecimalsClean() {
        const Shape ray = moved(Ray{{0.1, 0.7}, {1.1, 2.2}}, {0.1, 0.7}, {0.3, 0.8});
        QVERIFY((ray == Shape(Ray{{0.3, 0.8}, {1.3, 2.3}})));
        const Shape vector =
            withHandleAt(Vector{{0.1, 0}, {0.2, 1}}, {Part::Role::Start}, {0.2, 0});
        QVERIFY((vector == Shape(Vector{{0.2, 0}, {0.1, 1}})));
    }

    void aHoleIsEmptyUnderBothRules() {
        Polygon clockwise = test::square;
        std::reverse(clockwise.rings[0].begin(), clockwise.rings[0].end());
        for (Polygon outer : {test::square, clockwise}) {
            outer.fillRule = FillRule::NonZero;
            const Polygon pierced = *withHole(outer, {{1, 1}, {3, 1}, {2, 3}});
            QCOMPARE(locate(pierced, {2, 2}), Location::Outside);
            QCOMPARE(locate(pierced, {0.5, 2}), Location::Inside);
        }
        QVERIFY(!withHole(test::square, {{1, 1}, {5, 1}, {2, 3}}));
        QVERIFY(!withHole(test::letterL, {{1, 1}, {3.5, 1.5}, {1.5, 3.5}}));
    }

    void anOutlineKeepsThreeVertices() {
        const Polygon triangle = *withoutVertex(test::square, {0, 1});
        QVERIFY(!withoutVertex(triangle, {0, 0}));
        const Polygon pierced = *withHole(test::square, {{1, 1}, {3, 1}, {2, 3}});
        QVERIFY(*withoutVertex(pierced, {1, 0}) == test::square);
    }

    void namesAreNeverGivenTwice() {
        ObjectMaker maker(test::sceneOf({Vector{}, Vector{}, Ray{}}));
        COMPARE_TEXT(maker.takeName(Kind::Vector), "w");
        COMPARE_TEXT(maker.takeName(Kind::Ray), "r2");
        COMPARE_TEXT(maker.takeName("r2"), "r3");
        COMPARE_TEXT(maker.takeName("7"), "7");
        COMPARE_TEXT(maker.takeName("7"), "7_2");
    }

    void snappingPrefersPointsThenPolarThenGrid() {
        const Scene scene = test::sceneOf({Point{{2.37, 1.21}}});
        QCOMPARE(snap(scene, {}, {{2.3, 1.2}, 0.02}).position, (Vec2{2.37, 1.21}));
        QCOMPARE(snap(scene, {1, false}, {{2.3, 1.2}, 0.02}).position, (Vec2{2, 1}));
        QCOMPARE(snap(scene, {0.1}, {{0.31, 0.68}, 0.02}).position, (Vec2{0.3, 0.7}));
        QCOMPARE(snap(scene, {std::nullopt}, {{0.31234, 5}, 0.02}).position, (Vec2{0.31, 5}));
        const Vec2 polar = snap(scene, {1, true, true}, {{5.2, 3.6}, 0.02, Vec2{1, 1}}).position;
        QCOMPARE(polar.y, 3.5);
        QCOMPARE(length(polar - Vec2{1, 1}), 5.0);
        QCOMPARE(snap({}, {}, {{0.4321, 0}, 0.0001}).position, (Vec2{0.43, 0}));
    }

    void pickingPrefersHandlesThenLinesThenFill() {
        const Scene scene = test::sceneOf({Vector{{1, 1}, {2, 0}}, Point{{4, 4}}, test::square});
        const auto at = [&](Vec2 p) { return pick(scene, {p, 0.02}); };
        const auto id = [&](const char* name) { return scene.findByName(name)->id; };
        QVERIFY((at({3, 1.1}) == Pick{id("u"), {Part::Role::End}}));
        QVERIFY((at({2, 1.1}) == Pick{id("u")}));
        QVERIFY((at({4, 4}) == Pick{id("P"), {Part::Role::Start}}));
        QVERIFY((at({4.1, 2}) == Pick{id("S"), {Part::Role::Edge, {0, 1}}}));
        QVERIFY((at({2, 3}) == Pick{id("S")}));
        QVERIFY(!at({9, 9}));
    }

    void focusFollowsSelectionThenTouch() {
        const Scene scene = test::sceneOf({Vector{}, Vector{}, Vector{}, Point{}, Point{}});
        const auto id = [&](const char* name) { return scene.findByName(name)->id; };
        const Focus focus =
            focusOn(scene, std::array{id("w")}, std::array{id("u"), id("Q"), id("v")});
        COMPARE_TEXT(focus.firstVector->name + focus.secondVector->name + focus.point->name, "vwQ");
        QVERIFY(!focus.polygon && !focus.ray);
    }

    void focusPrefersThePolygonThatMatters() {
        const Scene scene =
            test::sceneOf({test::pentagram, test::square, Point{{1, 1}}, Ray{{-3, 3}, {20, 3}}});
        const std::array star{scene.findByName("S")->id};
        const auto names = [](const Focus& focus) {
            return focus.polygon->name + focus.rayTarget->name;
        };
        COMPARE_TEXT(names(focusOn(scene, {}, {})), "TT");
        COMPARE_TEXT(names(focusOn(scene, {}, star)), "ST");
        COMPARE_TEXT(names(focusOn(scene, star, {})), "SS");
    }

    void pickingThroughTheGridFindsTheSameParts() {
        oracle::Dice dice(3);
        Polygon polygon{{{}, {}}};
        for (int i = 0; i < 900; ++i)
            polygon.rings.at(i % 2).push_back(Angle::fromDegrees(i * 0.4).unitVector() *
                                              (dice.real(0, 1) + (i % 2 == 0 ? 8 : 3)));
        const Scene scene = test::sceneOf({polygon});
        Locators locators;
        QVERIFY(locators.of(scene.objects()[0]));
        for (int i = 0; i < 500; ++i) {
            const Vec2 at{dice.real(-10, 10), dice.real(-10, 10)};
            QVERIFY(pick(scene, {.position = at, .locators = &locators}) == pick(scene, {at}));
        }
    }

    void limitsAreNamedWithTheirPlace() {
        VERIFY_CONTAINS(problemWith(test::sceneOf({Point{{0, 2e15}}})),
                        "objects[0].at: 2e15 is beyond");
        VERIFY_CONTAINS(problemWith(test::sceneOf({Ray{{}, {1e6, 0}}})), "1,000,000 cells");
        QCOMPARE(problemWith(test::sceneOf({Ray{{}, {999'999, 0}}, Point{{1e15, 0}}})), "");
        VERIFY_CONTAINS(problemWith(test::sceneOf({Polygon{{Ring(2'000'001)}}})),
                        "2,000,000 vertices");

        Scene fine = test::sceneOf({Ray{{1e10, 0}, {1e10, 0}}});
        fine.settings.cellSize = 1e-300;
        VERIFY_CONTAINS(problemWith(fine), "use larger cells");
        Scene crowded;
        for (int i = 0; i <= 100'000; ++i)
            crowded.add({"P", Point{}});
        VERIFY_CONTAINS(problemWith(crowded), "100,000 objects");
    }
};

CHALKLINE_TEST(SceneTest)

} // namespace chalkline

#include "scene_test.moc"
