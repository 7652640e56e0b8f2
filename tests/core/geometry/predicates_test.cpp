#include "core/geometry/convexity.h"
#include "core/geometry/exact_vec2.h"
#include "core/geometry/predicates.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class PredicatesTest : public QObject {
    Q_OBJECT

private slots:
    void decimalsOnAnEdgeAreOnIt() {
        for (int k = 0; k <= 100; ++k)
            QVERIFY(isOnSegment({{1, 0}, {0, 1}}, {k / 100.0, (100 - k) / 100.0}));
        QCOMPARE(orientation({1, 0}, {0, 1}, {0.95, std::nextafter(0.05, 1)}), -1);
    }

    void theFilterNeverOverrulesExactArithmetic() {
        oracle::Dice dice(5);
        for (const double scale : {1e-310, 1e-160, 1.0, 1e12}) {
            for (int i = 0; i < 1500; ++i) {
                const Vec2 far = Vec2{dice.real(-99, 99), dice.real(-99, 99)} * (i % 2);
                const Vec2 a = (far + Vec2{dice.real(-1, 1), dice.real(-1, 1)}) * scale;
                const Vec2 b = (far + Vec2{dice.real(-1, 1), dice.real(-1, 1)}) * scale;
                const Vec2 p = lerp(a, b, dice.real(-1, 2));
                QCOMPARE(orientation(a, b, p),
                         cross(exact(b) - exact(a), exact(p) - exact(a)).sign());
            }
        }
    }

    void convexityAgreesWithBruteForce() {
        oracle::Dice dice(6);
        int convex = 0;
        for (int i = 0; i < 20'000; ++i) {
            const oracle::Loop loop = dice.loop(2);
            QCOMPARE(convexityOf(oracle::polygonOf(loop)) == Convexity::Convex,
                     oracle::isConvex(loop));
            convex += oracle::isConvex(loop) ? 1 : 0;
        }
        QVERIFY(convex > 1000);
    }

    void convexityNamesTheReason() {
        QCOMPARE(convexityOf(test::pentagram), Convexity::SelfCrossing);
        QCOMPARE(convexityOf({{{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}}), Convexity::SelfCrossing);
        QCOMPARE(convexityOf(test::letterL), Convexity::Concave);
        QCOMPARE(convexityOf({{{{0, 0}, {1, 1}, {3, 3}}}}), Convexity::Flat);
        QCOMPARE(convexityOf({{{{1, 1}, {1, 1}, {1, 1}}}}), Convexity::Flat);
        QCOMPARE(convexityOf({{test::square.rings[0], test::letterL.rings[0]}}),
                 Convexity::SeveralRings);
    }
};

CHALKLINE_TEST(PredicatesTest)

} // namespace chalkline

#include "predicates_test.moc"
