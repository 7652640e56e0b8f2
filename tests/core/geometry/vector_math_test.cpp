#include "core/geometry/vector_math.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"

#include <complex>

namespace chalkline {

class VectorMathTest : public QObject {
    Q_OBJECT

    static bool near(Vec2 a, std::complex<double> b) {
        return std::abs(std::complex(a.x, a.y) - b) < 1e-11;
    }

private slots:
    void agreesWithComplexNumbers() {
        oracle::Dice dice(4);
        for (int i = 0; i < 2000; ++i) {
            const Vec2 u = dice.point(60).decimal();
            const Vec2 v = dice.point(60).decimal();
            if (u.isZero() || v.isZero())
                continue;
            const std::complex z(u.x, u.y);
            const std::complex w(v.x, v.y);
            const double turn = dice.real(-720, 720);
            QCOMPARE(magnitude(exact(u)).toDouble(), std::abs(z));
            QVERIFY(near(rounded(*normalized(exact(u))), z / std::abs(z)));
            QVERIFY(near(direction(exact(u))->unitVector(), z / std::abs(z)));
            QVERIFY(near(signedAngle(exact(u), exact(v))->unitVector(), w / z / std::abs(w / z)));
            QVERIFY(near(rounded(*projection(exact(u), exact(v))), (z / w).real() * w));
            QVERIFY(near(rounded(*reflection(exact(u), exact(v))), -std::conj(z / w) * w));
            QVERIFY(near(rounded(rotated(exact(u), Real::rounded(turn))),
                         z * std::polar(1.0, turn * std::numbers::pi / 180)));
        }
    }

    void theIdentitiesHoldExactly() {
        oracle::Dice dice(5);
        for (int i = 0; i < 1000; ++i) {
            const RealVec2 u = exact(dice.point(i % 2 == 0 ? 3 : 90).decimal());
            const RealVec2 v = exact(dice.point(i % 2 == 0 ? 3 : 90).decimal());
            const Real size = magnitude(u);
            QVERIFY(size.isExact() && size * size == u.x * u.x + u.y * u.y);
            QVERIFY(magnitude(rotated(u, 15 * dice.whole(-30, 30))) == size);
            QVERIFY(magnitude(rotated(u, dice.whole(-400, 400))) == size);
            if (v.isZero())
                continue;
            const RealVec2 along = *projection(u, v);
            const RealVec2 across = *projection(u, leftNormal(v, YAxis::Up));
            QVERIFY(along + across == u);
            QVERIFY(dot(along, along) + dot(across, across) == size * size);
            QVERIFY(reflection(*reflection(u, v), v) == u);
        }
    }

    void nearlyEqualRootsAreToldApart() {
        // 665857/470832 is above √2 by 1.6e-12, and the next such fraction by 9e-25.
        const Real root = rootOf(2);
        QCOMPARE((Rational(886'731'088'897, 627'013'566'048) - root).sign(), 1);
        QVERIFY(1 / (root - 1) == root + 1);
        QVERIFY(!(root + Real::pi()).isExact());
    }

    void decimalsAddUpExactly() {
        QCOMPARE(rounded(exact({0.1, 0.7}) + exact({0.2, 0.1})), (Vec2{0.3, 0.8}));
        QCOMPARE(rounded(-exact({0.1, 0}) * 3), (Vec2{-0.3, 0}));
        QVERIFY(dot(exact({0.1, 0.3}), exact({0.9, -0.3})).isZero());
    }

    void anglesKeepToTheirRanges() {
        QVERIFY(signedAngle(exact({2, 3}), exact({-2, -3}))->degrees() == 180);
        QVERIFY(signedAngle(exact({1, 0}), exact({-1, -1e-30}))->degrees() > -180);
        QVERIFY(signedAngle(exact({1, 0}), exact({-1, -1e-30}))->degrees() < 0);
        QVERIFY(direction(exact({1, -1e-30}))->degrees() < 360);
        QVERIFY(direction(exact({0, -2}))->degrees() == 270);
        QVERIFY(direction(exact({1e-30, 1}))->degrees() < 90);
        QVERIFY(angleBetween(exact({0, 1}), exact({1, 1}))->degrees() == 45);
        QCOMPARE(angleBetween(exact({1, 0}), exact({1, 1e-9}))->radians() * 1e9, 1.0);
    }

    void quarterTurnsAreExact() {
        QCOMPARE(rounded(rotated(exact({2, 0.1}), 270)), (Vec2{0.1, -2}));
        QCOMPARE(rounded(rotated(exact({2, 0.1}), -540)), (Vec2{-2, -0.1}));
        QVERIFY(Angle::fromDegrees(60).unitVector().x == 0.5);
    }

    void theZeroVectorHasNoDirection() {
        const ExactVec2 zero;
        const ExactVec2 u = exact({3, 4});
        QVERIFY(!direction(zero) && !normalized(zero) && !signedAngle(u, zero));
        QVERIFY(!projection(u, zero) && !reflection(u, zero));
        QVERIFY(projection(zero, u)->isZero());
        QCOMPARE(rounded(*normalized(exact({3e-200, 4e-200}))), (Vec2{0.6, 0.8}));
    }

    void leftAndRightFollowThePage() {
        QCOMPARE(rounded(leftNormal(exact({3, 4}), YAxis::Up)), (Vec2{-4, 3}));
        QCOMPARE(rounded(leftNormal(exact({3, 4}), YAxis::Down)), (Vec2{4, -3}));
        QCOMPARE(rounded(rightNormal(exact({3, 4}), YAxis::Down)), (Vec2{-4, 3}));
    }
};

CHALKLINE_TEST(VectorMathTest)

} // namespace chalkline

#include "vector_math_test.moc"
