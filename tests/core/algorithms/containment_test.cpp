#include "core/algorithms/coverage.h"
#include "core/analysis/containment_analysis.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class ContainmentTest : public QObject {
    Q_OBJECT

    static Location expected(std::optional<int> turns, FillRule rule) {
        if (!turns)
            return Location::Boundary;
        const bool inside = rule == FillRule::EvenOdd ? *turns % 2 != 0 : *turns != 0;
        return inside ? Location::Inside : Location::Outside;
    }

private slots:
    void allMethodsAgreeWithTheOracleOnTangles() {
        oracle::Dice dice(7);
        for (int i = 0; i < 400; ++i) {
            const oracle::Loop loop = dice.loop(5);
            Polygon polygon = oracle::polygonOf(loop);
            polygon.fillRule = i % 2 == 0 ? FillRule::EvenOdd : FillRule::NonZero;
            const Locator locator(polygon);
            for (int k = 0; k < 80; ++k) {
                const oracle::Lattice p = dice.point(6);
                const std::optional<int> turns = oracle::turns(loop, p);
                const Containment result = analyseContainment(polygon, p.decimal());
                QCOMPARE(result.crossing.location, expected(turns, FillRule::EvenOdd));
                QCOMPARE(result.winding.location, expected(turns, FillRule::NonZero));
                QVERIFY(!turns || result.winding.number == *turns);
                QVERIFY(!result.convex.applies() ||
                        result.convex.location == result.crossing.location);
                QCOMPARE(locate(polygon, p.decimal()), expected(turns, polygon.fillRule));
                QCOMPARE(locator.locate(p.decimal()), expected(turns, polygon.fillRule));
            }
        }
    }

    void pointsBetweenDoublesAreLocatedExactly() {
        oracle::Dice dice(8);
        for (int i = 0; i < 200; ++i) {
            oracle::Loop loop = dice.loop(3);
            const Locator locator(oracle::polygonOf(loop));
            for (oracle::Lattice& vertex : loop)
                vertex = {vertex.x * 3, vertex.y * 3};
            for (int k = 0; k < 40; ++k) {
                const oracle::Lattice p = dice.point(10);
                QCOMPARE(locator.locate(ExactVec2{Rational(p.x, 30), Rational(p.y, 30)}),
                         expected(oracle::turns(loop, p), FillRule::EvenOdd));
            }
        }
    }

    void thePentagramSplitsTheMethods() {
        const Containment result = analyseContainment(test::pentagram, {13, 2});
        QVERIFY((result.crossing == CrossingResult{Location::Outside, 2}));
        QVERIFY((result.winding == WindingResult{Location::Inside, -2}));
        QVERIFY(!result.convex.applies());
    }

    void theSideTestIsWrongOnAnL() {
        QCOMPARE(convexSideTest(test::letterL, {3, 1}), Location::Outside);
        QCOMPARE(crossingNumber(test::letterL, {3, 1}).location, Location::Inside);
    }

    void theRunningSumEndsOnTheExactTurns() {
        oracle::Dice dice(9);
        for (int i = 0; i < 2000; ++i) {
            const Polygon polygon = oracle::polygonOf(dice.loop(5));
            const Vec2 p = dice.point(5).decimal();
            double total = 0;
            const WindingResult watched = windingNumber(
                polygon, p, [&](const WindingStep& step) { total = step.total.degrees(); });
            QVERIFY(watched == windingNumber(polygon, p));
            QVERIFY(watched.location == Location::Boundary ||
                    std::abs(total - 360 * watched.number) < 1e-9);
        }
    }

    void anEdgeOwnsItsLowerEndOnly() {
        std::vector<EdgeMeeting> meetings;
        crossingNumber({{{{0, 0}, {4, -2}, {6, 0}, {4, 3}}}}, {3, 0},
                       [&](const CrossingStep& step) { meetings.push_back(step.meeting); });
        QVERIFY((meetings == std::vector{EdgeMeeting::UpperEnd, EdgeMeeting::UpperEnd,
                                         EdgeMeeting::CrossesUp, EdgeMeeting::Behind}));
    }
};

CHALKLINE_TEST(ContainmentTest)

} // namespace chalkline

#include "containment_test.moc"
