#include "core/algorithms/crossing.h"
#include "core/format/json.h"
#include "core/numbers/limits.h"
#include "core/teaching/steps/algorithm_table.h"
#include "core/topics/hull/hull.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/typing.h"

#include <set>

namespace chalkline {

/// Overlap, hulls, triangles, filling, clipping and sight, on lattices of tenths.
class FamiliesTest : public QObject {
    Q_OBJECT

    using Lattice = oracle::Lattice;
    using Loop = oracle::Loop;

    static Outcome outcomeOf(const char* id, const Scene& scene) {
        const Algorithm& algorithm = *findAlgorithm(id);
        std::vector<ObjectPtr> objects = scene.objects();
        objects.resize(kindsFor(algorithm.question).size());
        return (*startTrace(algorithm, {objects, scene}))->outcome();
    }
    static json::Value resultOf(const char* id, const Scene& scene) {
        return *outcomeOf(id, scene).result;
    }
    static std::string verdictOf(const char* id, const Scene& scene) {
        return *resultOf(id, scene).find("result")->as<std::string>();
    }
    static Vec2 pointIn(const json::Value& pair) {
        return {*pair.as<json::Items>()->at(0).toNumber(),
                *pair.as<json::Items>()->at(1).toNumber()};
    }
    static Ring ringIn(const json::Value& list) {
        Ring ring;
        for (const json::Value& pair : *list.as<json::Items>())
            ring.push_back(pointIn(pair));
        return ring;
    }
    static Loop loopIn(const json::Value& list) {
        Loop loop;
        for (const Vec2 point : ringIn(list))
            loop.push_back({std::lround(10 * point.x), std::lround(10 * point.y)});
        return loop;
    }
    static Loop scaled(Loop loop, std::int64_t by) {
        for (Lattice& point : loop)
            point = {point.x * by, point.y * by};
        return loop;
    }
    static std::int64_t turn(Lattice a, Lattice b, Lattice c) {
        return oracle::twiceArea({a, b, c});
    }

    /// Those that lie in no triangle of the others, flat ones included.
    static std::set<std::pair<std::int64_t, std::int64_t>> extremesOf(const Loop& points) {
        std::set<std::pair<std::int64_t, std::int64_t>> extremes;
        for (const Lattice p : points) {
            Loop others = points;
            std::erase(others, p);
            bool isCovered = false;
            for (const Lattice a : others)
                for (const Lattice b : others)
                    for (const Lattice c : others)
                        isCovered = isCovered || oracle::turns({a, b, c}, p) != 0;
            if (!isCovered)
                extremes.emplace(p.x, p.y);
        }
        return extremes;
    }

    /// The corners of each that the other covers, and where their edges cross.
    static Ring sharedCorners(const Loop& first, const Loop& second) {
        Ring corners;
        for (const auto& [own, other] : {std::pair(first, second), std::pair(second, first)})
            for (const Lattice p : own)
                if (oracle::turns(other, p) != 0)
                    corners.push_back(p.decimal());
        for (std::size_t i = 0; i < first.size(); ++i) {
            for (std::size_t j = 0; j < second.size(); ++j) {
                const auto [a, b] = std::pair(first[i], first[(i + 1) % first.size()]);
                const auto [c, d] = std::pair(second[j], second[(j + 1) % second.size()]);
                if (turn(c, d, a) * turn(c, d, b) < 0 && turn(a, b, c) * turn(a, b, d) < 0)
                    corners.push_back(lerp(a.decimal(), b.decimal(),
                                           static_cast<double>(turn(c, d, a)) /
                                               static_cast<double>(turn(c, d, a) - turn(c, d, b))));
            }
        }
        return corners;
    }
    static double sharedArea(const Loop& first, const Loop& second) {
        const Ring corners = sharedCorners(first, second);
        return corners.empty() ? 0 : signedArea(convexHull(corners));
    }

    static std::pair<Loop, Loop> convexPair(oracle::Dice& dice) {
        const Loop first = oracle::simpleLoop(dice, 2, true);
        Loop second = oracle::simpleLoop(dice, 2, true);
        const Lattice shift = dice.point(3);
        for (Lattice& point : second)
            point = {point.x + shift.x, point.y + shift.y};
        return {first, second};
    }

    static bool isInCircle(const Loop& t, Lattice p) {
        std::int64_t sum = 0;
        for (std::size_t k = 0; k < 3; ++k)
            sum += ((t[k].x - p.x) * (t[k].x - p.x) + (t[k].y - p.y) * (t[k].y - p.y)) *
                   turn(p, t[(k + 1) % 3], t[(k + 2) % 3]);
        return sum * oracle::twiceArea(t) > 0;
    }

private slots:
    void hullsHaveJustTheExtremePointsInOrder() {
        oracle::Dice dice(71);
        for (int i = 0; i < 300; ++i) {
            Loop points(static_cast<std::size_t>(dice.whole(1, 9)));
            std::generate(points.begin(), points.end(), [&] { return dice.point(1 + i % 3); });
            const Ring decimals = oracle::polygonOf(points).rings[0];
            const Scene scene = test::sceneOf({Cloud{decimals}});
            const Loop hull = loopIn(resultOf("gift-wrap", scene));
            const auto extremes = extremesOf(points);
            QCOMPARE(hull.size(), extremes.size());
            QVERIFY(std::pair(hull[0].x, hull[0].y) == *extremes.begin());
            QVERIFY(extremesOf(hull) == extremes);
            QVERIFY(hull.size() < 3 || (oracle::isConvex(hull) && oracle::twiceArea(hull) > 0));
            QVERIFY(loopIn(resultOf("graham", scene)) == hull &&
                    loopIn(resultOf("monotone-chain", scene)) == hull);
            QVERIFY(convexHull(decimals) == oracle::polygonOf(hull).rings[0]);
        }
    }

    void theHullsPitfallKeepsJustThePointsOnTheOutline() {
        oracle::Dice dice(78);
        int spoiled = 0;
        for (int i = 0; i < 300; ++i) {
            Loop points(static_cast<std::size_t>(dice.whole(1, 9)));
            std::generate(points.begin(), points.end(), [&] { return dice.point(2); });
            const Scene scene = test::sceneOf({Cloud{oracle::polygonOf(points).rings[0]}});
            const Loop hull = loopIn(resultOf("gift-wrap", scene));
            const Loop kept = loopIn(resultOf("chain-keeping-sides", scene));
            std::set<std::pair<std::int64_t, std::int64_t>> onOutline;
            for (const Lattice p : points) {
                QCOMPARE(std::count(kept.begin(), kept.end(), p) > 0, !oracle::turns(hull, p));
                if (!oracle::turns(hull, p))
                    onOutline.emplace(p.x, p.y);
            }
            QCOMPARE(outcomeOf("chain-keeping-sides", scene).readings.front().second,
                     onOutline.size() - hull.size());
            spoiled += kept == hull ? 0 : 1;
        }
        QVERIFY(spoiled > 50 && spoiled < 250);
    }

    void overlapAgreesWithWhatThePolygonsShare() {
        oracle::Dice dice(72);
        std::map<std::string, int> seen;
        for (int i = 0; i < 1000; ++i) {
            const auto [first, second] = convexPair(dice);
            const Scene scene =
                test::sceneOf({oracle::polygonOf(first), oracle::polygonOf(second)});
            const double area = sharedArea(first, second);
            const std::string want = area > 1e-9                            ? "overlapping"
                                     : sharedCorners(first, second).empty() ? "apart"
                                                                            : "touching";
            ++seen[want];
            QCOMPARE(verdictOf("sat", scene), want);
            QCOMPARE(verdictOf("gjk", scene), want);
            QVERIFY(want == "apart" || verdictOf("bounding-boxes", scene) != "apart");
            const Ring clipped = ringIn(resultOf("sutherland-hodgman", scene));
            QCOMPARE(clipped.empty(), want != "overlapping");
            QVERIFY(clipped.empty() || std::abs(std::abs(signedArea(clipped)) - area) < 1e-9);
        }
        QVERIFY(seen["apart"] > 50 && seen["touching"] > 50 && seen["overlapping"] > 50);
    }

    void thePushIsTheLeastThatPartsThem() {
        oracle::Dice dice(73);
        constexpr std::int64_t finer = 1000;
        for (int i = 0; i < 200; ++i) {
            const auto [first, second] = convexPair(dice);
            const json::Value result = resultOf(
                "sat", test::sceneOf({oracle::polygonOf(first), oracle::polygonOf(second)}));
            if (!result.find("push"))
                continue;
            const auto stillMeet = [&, &first = first, &second = second](Vec2 move) {
                Loop movedTo = scaled(second, finer);
                for (Lattice& p : movedTo)
                    p = {p.x + std::lround(move.x * 10 * finer),
                         p.y + std::lround(move.y * 10 * finer)};
                return !sharedCorners(scaled(first, finer), movedTo).empty();
            };
            const Vec2 push = pointIn(*result.find("push"));
            QVERIFY(!stillMeet(push * 1.05));
            for (int degrees = 0; degrees < 360; degrees += 15)
                QVERIFY(
                    stillMeet(Angle::fromDegrees(degrees).unitVector() * (0.95 * length(push))));
        }
    }

    void trianglesCoverThePolygonOnce() {
        oracle::Dice dice(74);
        for (int i = 0; i < 400; ++i) {
            Loop loop = i % 4 == 0 ? dice.loop(2) : oracle::simpleLoop(dice, 3);
            const Scene scene = test::sceneOf({oracle::polygonOf(loop)});
            loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
            loop.resize(loop.size() - (loop.size() > 1 && loop.front() == loop.back() ? 1 : 0));
            QCOMPARE(!resultOf("ear-clipping", scene).isNull(), oracle::isSimple(loop));
            if (!oracle::isSimple(loop))
                continue;
            std::vector<Loop> triangles;
            for (const char* id : {"ear-clipping", "edge-flip"}) {
                const json::Value result = resultOf(id, scene);
                triangles.clear();
                for (const json::Value& triangle : *result.as<json::Items>())
                    QVERIFY(oracle::twiceArea(triangles.emplace_back(loopIn(triangle))) > 0);
                QCOMPARE(triangles.size(), loop.size() - 2);
                for (int k = 0; k < 20; ++k) {
                    const Lattice near = dice.point(9);
                    const Lattice p{near.x * 1000 + 37, near.y * 1000 + 1};
                    const auto covers = [&](const Loop& ring) {
                        return oracle::turns(scaled(ring, 3000), p) != 0;
                    };
                    QCOMPARE(std::count_if(triangles.begin(), triangles.end(), covers),
                             covers(loop) ? 1 : 0);
                }
            }
            for (const Loop& s : triangles)
                for (const Loop& t : triangles)
                    if (std::count_if(t.begin(), t.end(), [&](Lattice p) {
                            return std::count(s.begin(), s.end(), p) > 0;
                        }) == 2)
                        QVERIFY(std::none_of(t.begin(), t.end(),
                                             [&](Lattice p) { return isInCircle(s, p); }));
        }
    }

    void filledCellsAreThoseWhoseNudgedCentresAreInside() {
        oracle::Dice dice(75);
        for (int i = 0; i < 400; ++i) {
            const Loop loop = i % 2 == 0 ? dice.loop(4) : oracle::simpleLoop(dice, 4, true);
            Polygon polygon = oracle::polygonOf(loop);
            polygon.fillRule = i % 3 == 0 ? FillRule::NonZero : FillRule::EvenOdd;
            Scene scene = test::sceneOf({polygon});
            const std::int64_t size = dice.whole(1, 3);
            scene.settings.cellSize = Lattice{size, 0}.decimal().x;
            std::vector<Cell> want;
            std::vector<Cell> withOutline;
            for (std::int64_t y = -4; y <= 4; ++y) {
                for (std::int64_t x = -4; x <= 4; ++x) {
                    const Lattice nudged{x * size * 1'000'000 + 1000, y * size * 1'000'000 + 1};
                    const bool isIn = isFilled(
                        polygon.fillRule, oracle::turns(scaled(loop, 1'000'000), nudged).value());
                    if (isIn)
                        want.push_back({x, y});
                    if (isIn || !oracle::turns(loop, {x * size, y * size}))
                        withOutline.push_back({x, y});
                }
            }
            const auto cellsBy = [&](const char* id) {
                return std::get<std::vector<Cell>>(outcomeOf(id, scene).answer);
            };
            QVERIFY(cellsBy("scanline") == want);
            QVERIFY(cellsBy("fill-inclusive") == withOutline);
            QVERIFY(oracle::isConvex(loop) ? cellsBy("edge-functions") == want
                                           : resultOf("edge-functions", scene).isNull());
        }
    }

    void aClippedSegmentRunsFromItsFirstPointInTheBoxToItsLast() {
        oracle::Dice dice(76);
        constexpr std::int64_t parts = 840; // Every difference of up to 8 divides it.
        for (int i = 0; i < 1000; ++i) {
            const Lattice a = dice.point(4);
            const Lattice b = dice.point(4);
            Ring inside;
            for (std::int64_t k = 0; k <= parts; ++k)
                if (const Lattice p{a.x * parts + k * (b.x - a.x), a.y * parts + k * (b.y - a.y)};
                    std::abs(p.x) <= 2 * parts && std::abs(p.y) <= parts)
                    inside.push_back(p.decimal() / parts);
            const Scene scene = test::sceneOf(
                {Segment{a.decimal(), b.decimal()}, oracle::polygonOf({{-2, 0}, {1, -1}, {2, 1}})});
            const json::Value result = resultOf("liang-barsky", scene);
            QVERIFY(resultOf("cohen-sutherland", scene) == result);
            QCOMPARE(result.isNull(), inside.empty());
            QVERIFY(inside.empty() || length(ringIn(result)[0] - inside.front()) +
                                              length(ringIn(result)[1] - inside.back()) <
                                          1e-12);

            const auto nearest = [](Lattice p) {
                return Lattice{std::clamp<std::int64_t>(p.x, -2, 2),
                               std::clamp<std::int64_t>(p.y, -1, 1)};
            };
            const Outcome clamped = outcomeOf("clamp-ends", scene);
            QVERIFY(loopIn(*clamped.result) == (Loop{nearest(a), nearest(b)}));
            QCOMPARE(clamped.readings.front().second == 1, *clamped.result == result);
        }
    }

    void whatIsLitIsWhatNoWallHides() {
        oracle::Dice dice(77);
        for (int i = 0; i < 200; ++i) {
            const Lattice eye = dice.point(3);
            const Loop walls = dice.loop(3);
            const Scene scene = test::sceneOf({Point{eye.decimal()}, oracle::polygonOf(walls)});
            const Polygon lit{{ringIn(resultOf("visibility-corners", scene))}};
            const auto finer = [](Lattice p) { return Lattice{p.x * 3000, p.y * 3000}; };
            for (int k = 0; k < 40; ++k) {
                const Lattice near = dice.point(15);
                const Lattice p{near.x * 1000 + 37, near.y * 1000 + 1};
                bool isHidden = false;
                for (std::size_t j = 0; j < walls.size(); ++j) {
                    const auto [a, b] =
                        std::pair(finer(walls[j]), finer(walls[(j + 1) % walls.size()]));
                    isHidden = isHidden || (turn(a, b, finer(eye)) * turn(a, b, p) < 0 &&
                                            turn(finer(eye), p, a) * turn(finer(eye), p, b) < 0);
                }
                QCOMPARE(crossingNumber(lit, p.decimal() / 3000).location == Location::Outside,
                         isHidden);
            }
        }
    }

    void derivedPolygonsAreDecidedOnTheirExactCorners() {
        const test::Typed thirds{"S = polygon((0, 0), (1, 0), (0, 1))",
                                 "T = polygon((1/3, 2/3), (2, 1), (1, 2))"};
        const test::Typed roots{"S = polygon((0, 0), (3, 0), (3, sqrt(3)))",
                                "T = polygon((1, 1/sqrt(3)), (1, 2), (0, 2))"};
        for (const Scene& scene : {thirds.scene, roots.scene})
            for (const char* id : {"sat", "gjk"})
                COMPARE_TEXT(verdictOf(id, scene), "touching");
        QCOMPARE(ringIn(resultOf("graham",
                                 test::Typed{"polygon((0, 0), (1, 0), (1/3, 2/3), (0, 1))"}.scene))
                     .size(),
                 3U);
        const test::Typed regular{"regular(point(0, 0), point(1, 0), 7)"};
        QCOMPARE(outcomeOf("edge-flip", regular.scene).readings.front().second,
                 0); // All lie on one circle.
    }

    void everyPitfallSaysSoInItsTitle() {
        for (const Algorithm& algorithm : algorithmTable())
            QCOMPARE(algorithm.title.starts_with("Pitfall: "), algorithm.isPitfall);
    }

    void aMethodRefusesWhatIsPastItsLimit() {
        const auto refusalOf = [](const char* id, const Shape& shape) {
            const Scene scene = test::sceneOf({shape});
            const auto trace = startTrace(*findAlgorithm(id), {scene.objects(), scene});
            return trace ? QString() : QString::fromStdString(trace.error().cause);
        };
        Cloud cloud{std::vector<Vec2>(limits::quadraticPoints)};
        QCOMPARE(refusalOf("gift-wrap", cloud), "");
        cloud.points.emplace_back();
        VERIFY_CONTAINS(refusalOf("gift-wrap", cloud),
                        "5,001 points are over this method's limit of 5,000");
        QCOMPARE(refusalOf("graham", cloud), "");
        VERIFY_CONTAINS(refusalOf("ear-clipping", Polygon{{cloud.points}}), "limit of 5,000");
        QCOMPARE(refusalOf("scanline", Polygon{{{{0, 0}, {999, 0}, {0, 999}}}}), "");
        VERIFY_CONTAINS(refusalOf("scanline", Polygon{{{{0, 0}, {1000, 0}, {0, 999}}}}),
                        "limit of 1,000,000 cells");
    }

    void twoCountsAreLimitedByTheirProduct() {
        const auto isRefused = [](const char* id, const Scene& scene) {
            return findAlgorithm(id)->refusal({scene.objects(), scene}).has_value();
        };
        const auto square = [](int vertices) { // Round 1,000,000 cells.
            Ring ring{{999, 0}, {999, 999}, {0, 999}};
            while (std::ssize(ring) < vertices)
                ring.push_back({static_cast<double>(ring.size() - 3) / 8, 0});
            return Polygon{{ring}};
        };
        QVERIFY(!isRefused("edge-functions", test::sceneOf({square(20)})));
        QVERIFY(isRefused("edge-functions", test::sceneOf({square(21)})));
        QVERIFY(!isRefused("sutherland-hodgman", test::sceneOf({square(6000), square(16)})));
        QVERIFY(!isRefused("sutherland-hodgman", test::sceneOf({square(4983), square(17)})));
        QVERIFY(isRefused("sutherland-hodgman", test::sceneOf({square(4984), square(17)})));
    }
};

CHALKLINE_TEST(FamiliesTest)

} // namespace chalkline

#include "families_test.moc"
