#include "core/numbers/big_fraction.h"
#include "core/numbers/decimal.h"
#include "core/numbers/sentence.h"
#include "core/numbers/surd.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"

namespace chalkline {

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void aDoubleMeansItsShortestDecimal() {
        QCOMPARE(Rational::fromDecimal(0.1), Rational(1, 10));
        QCOMPARE(Rational::fromDecimal(-12.75), Rational(-51, 4));
        QCOMPARE(Rational::fromDecimal(3e-200), 3 * Rational::powerOfTen(-200));
        QCOMPARE(Rational::fromDecimal(1e15), Rational::powerOfTen(15));
    }

    void fractionsAgreeWithTheLibraryAtTheEdgeOf64Bits() {
        using Limits = std::numeric_limits<std::int64_t>;
        oracle::Dice dice(7);
        const auto part = [&] {
            const std::array<std::int64_t, 3> edges{Limits::min(), Limits::max(), -Limits::max()};
            const std::int64_t reach = Limits::max() >> dice.whole(0, 62);
            return dice.whole(0, 9) == 0 ? edges.at(static_cast<std::size_t>(dice.whole(0, 2)))
                                         : dice.whole(-reach, reach);
        };
        const auto both = [&] {
            const std::int64_t top = part();
            const std::int64_t bottom = dice.whole(0, 3) == 0 ? 1 : part() | 1;
            return std::pair(Rational(top, bottom), BigFraction(top) / BigFraction(bottom));
        };
        for (int i = 0; i < 20'000; ++i) {
            const auto [a, bigA] = both();
            const auto [b, bigB] = both();
            QCOMPARE((a + b).toString(), (bigA + bigB).toString());
            QCOMPARE((a - b).toString(), (bigA - bigB).toString());
            QCOMPARE((a * b).floor().toString(), (bigA * bigB).floor().toString());
            QVERIFY((a <=> b) == (bigA.compare(bigB) <=> 0));
            QVERIFY(a + b - b == a); // What has grown big must become small again.
            if (!b.isZero())
                QCOMPARE((a / b).toString(), (bigA / bigB).toString());
        }
        QCOMPARE(Rational(Limits::min()).toInteger(), Limits::min());
        QVERIFY(!(Rational(Limits::max()) + 1).toInteger());
    }

    void everyDoubleSurvivesTheRoundTrip() {
        oracle::Dice dice(1);
        for (int i = 0; i < 5000; ++i) {
            const double value =
                std::ldexp(dice.real(-1, 1), static_cast<int>(dice.whole(-1074, 1000)));
            QVERIFY(Rational::fromDecimal(value).toDouble() == value);
            QVERIFY(parseNumber(shortestText(value)) == value);
        }
    }

    void roundingAgreesWithTheLibraryParser() {
        oracle::Dice dice(2);
        for (int i = 0; i < 3000; ++i) {
            const std::int64_t digits = dice.whole(1, 4'000'000'000'000'000'000);
            const int exponent = static_cast<int>(dice.whole(-320, 200));
            QVERIFY((digits * Rational::powerOfTen(exponent)).toDouble() ==
                    parseNumber(std::to_string(digits) + "e" + std::to_string(exponent)));
        }
        QVERIFY(Rational(9'007'199'254'740'993).toDouble() == 9'007'199'254'740'992.0); // A tie.
        QVERIFY(!std::signbit((-Rational::powerOfTen(-400)).toDouble()));
    }

    void decimalSumsLeaveNoResidue() {
        oracle::Dice dice(3);
        for (int i = 0; i < 5000; ++i) {
            const auto a = static_cast<double>(dice.whole(-99'999'999, 99'999'999));
            const auto b = static_cast<double>(dice.whole(-9999, 9999));
            QVERIFY(decimalSum(a / 1000, b / 10) == (a + b * 100) / 1000);
        }
        QVERIFY(decimalSum(1e-300, 2e-300) == 1e-300 + 2e-300);
        QVERIFY(!std::signbit(decimalSum(-0.0, -0.0)));
    }

    void snappingGivesCleanDecimals() {
        QVERIFY(nearestMultiple(0.31, 0.1) == 0.3);
        QVERIFY(nearestMultiple(-0.74, 0.5) == -0.5);
        QVERIFY(!std::signbit(nearestMultiple(-0.2, 1)));
        QVERIFY(powerOfTenBelow(0.0277) == 0.01);
        QVERIFY(powerOfTenBelow(std::nextafter(1000.0, 0)) == 100);
    }

    void rootsAreInSimplestForm() {
        COMPARE_TEXT(surdText(*squareRoot(8)), "2√2");
        COMPARE_TEXT(surdText(*squareRoot(Rational(13, 100))), "√13/10");
        COMPARE_TEXT(surdText(*squareRoot(Rational(1, 2))), "√2/2");
        COMPARE_TEXT(surdText(*squareRoot(0)), "0");
        COMPARE_TEXT(surdText(*squareRoot(Rational(100'003) * 100'003 * 7)), "100003√7");
        QVERIFY(!squareRoot(-1));
        for (int n = 1; n < 2000; ++n) {
            const Surd root = *squareRoot(n);
            QCOMPARE(root.coefficient * root.coefficient * root.radicand, Rational(n));
            for (std::int64_t k = 2; k * k <= root.radicand; ++k)
                QVERIFY(root.radicand % (k * k) != 0);
        }
        QCOMPARE(approximateRoot(2 * Rational::powerOfTen(-400)) * 1e200, std::sqrt(2.0));
    }

    void textNeverShowsNegativeZero() {
        COMPARE_TEXT(shortestText(-0.0), "0");
        COMPARE_TEXT(fixedText(-0.001, 2), "0.00");
        COMPARE_TEXT(shortestText(1e-7), "1e-7");
        COMPARE_TEXT(groupedText(1'234'567), "1,234,567");
    }

    void onlyFiniteNumbersAreRead() {
        QVERIFY(parseNumber(" −2.5 ") == -2.5);
        QVERIFY(parseNumber("+.5") == 0.5);
        for (const char* bad : {"", "nan", "inf", "1e999", "1 2", "+-1", "0x10", "2,5"})
            QVERIFY2(!parseNumber(bad), bad);
    }

    void aNameIsNeverTakenForASlot() {
        COMPARE_TEXT(sentence("{0} and {1}", "{1}", "b"), "{1} and b");
    }
};

CHALKLINE_TEST(NumbersTest)

} // namespace chalkline

#include "numbers_test.moc"
