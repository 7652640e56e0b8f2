#include "core/geometry/vector_math.h"
#include "core/teaching/containment_text.h"
#include "core/teaching/ray_text.h"
#include "core/teaching/vector_text.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class WordingTest : public QObject {
    Q_OBJECT

    static Operand operand(const char* name, Vec2 components) {
        return Operand({name, Vector{{}, components}});
    }
    static Row pairRow(Vec2 u, Vec2 v, const std::string& label, YAxis yAxis = YAxis::Up) {
        for (const Row& row : pairRows(operand("u", u), operand("v", v), {.yAxis = yAxis}))
            if (row.label == label)
                return row;
        return {};
    }
    static std::string pairValue(Vec2 u, Vec2 v, const std::string& label,
                                 YAxis yAxis = YAxis::Up) {
        return plainText(pairRow(u, v, label, yAxis).forms.at(0));
    }
    static std::string rootText(const Rational& square) {
        return plainText(write(rootOf(square), {}).inFull());
    }

    static std::string directionText(Vec2 v, AngleUnit unit = AngleUnit::Degrees) {
        return showAngle(*direction(exact(v)), unit).alone();
    }

private slots:
    void approximatelyOnlyWhereRounded() {
        COMPARE_TEXT(showDecimal(Rational(-1, 8)).alone(), "−0.125");
        COMPARE_TEXT(showDecimal(Rational(1, 3)).alone(), "≈ 0.33");
        COMPARE_TEXT(showDecimal(Rational(-1, 3000)).alone(), "≈ −0.00033");
        COMPARE_TEXT(showDecimal(5 + Rational::powerOfTen(-30)).alone(), "≈ 5.00");
        COMPARE_TEXT(rootText(25), "5");
        COMPARE_TEXT(rootText(Rational(1165, 100)), "√1165/10 ≈ 3.41");
        COMPARE_TEXT(cellHitText(Cell{6, 0}, 2), "cell (6, 0) at (12, 0)");
        COMPARE_TEXT(rootText(13), "√13 ≈ 3.61");
        COMPARE_TEXT(rootText(Rational(1'234'567, 1000)), "≈ 35.14");
        COMPARE_TEXT(plainText(vectorRows(operand("u", {4, -3}), {}).at(3).value), "(4/5, −3/5)");
    }

    void workingIsWrittenAsTextAndAsLatex() {
        const Math cosine(Math::Form::Row, pairRow({1, 0}, {1, 3}, "Angle").working.at(0));
        COMPARE_TEXT(plainText(cosine), "cos θ = (u · v)/(|u| |v|) = 1/(1·√10) = 1/√10 ≈ 0.32");
        COMPARE_TEXT(latex(write(polar(1, 30), {.vectorForm = VectorForm::Column}).math),
                     "\\begin{pmatrix} \\frac{\\sqrt{3}}{2} \\\\ \\frac{1}{2} \\end{pmatrix}");
        COMPARE_TEXT(latex(Math::name("a_$", Ink::Black)), "\\textbf{a\\_\\$}");
        COMPARE_TEXT(plainText(write(RealVec2(-2, 2), {.vectorForm = VectorForm::Polar}).math),
                     "2√2 at 135°");
    }

    void anglesAreNeverRoundedIntoALie() {
        COMPARE_TEXT(directionText({1, 1}), "45°");
        COMPARE_TEXT(directionText({-1, 1}, AngleUnit::Radians), "3π/4");
        COMPARE_TEXT(directionText({4, 3}), "≈ 36.9°");
        COMPARE_TEXT(directionText({10'000, -1}), "≈ 359.99°");
        COMPARE_TEXT(directionText({1, -1e-12}), "≈ 0°");
        COMPARE_TEXT(directionText({1, 10'000}), "≈ 89.99°");
    }

    void pairsShowTheirWorking() {
        COMPARE_TEXT(pairValue({4, 3}, {-1, 3}, "Sum"), "(4 + (−1), 3 + 3) = (3, 6)");
        COMPARE_TEXT(pairValue({4, 3}, {-1, 3}, "Dot product"), "4·(−1) + 3·3 = 5, so acute");
        COMPARE_TEXT(pairValue({1, 2}, {-2, 1}, "Dot product"),
                     "1·(−2) + 2·1 = 0, so a right angle");
        COMPARE_TEXT(pairValue({1, 2}, {-2, -4}, "Angle"), "180° = π, opposite ways");
        COMPARE_TEXT(pairValue({1, 2}, {0, 0}, "Angle"), "undefined: v is the zero vector");
    }

    void yDownSwapsTheWordsButNotTheSign() {
        COMPARE_TEXT(pairValue({1, 0}, {0, 1}, "Angle"),
                     "90° = π/2; u to v is +90°, anticlockwise");
        COMPARE_TEXT(pairValue({1, 0}, {0, 1}, "Angle", YAxis::Down),
                     "90° = π/2; u to v is +90°, clockwise");
    }

    void disagreementsAreExplained() {
        const auto compare = [](const Polygon& polygon, Vec2 p) {
            return compareVerdicts(analyseContainment(polygon, p), "P", "S");
        };
        COMPARE_TEXT(compare(test::pentagram, {13, 2}).headline,
                     "They disagree because the outline goes round P twice.");
        COMPARE_TEXT(compare(test::letterL, {3, 1}).headline,
                     "Crossing and winding agree; the convex test is wrong here.");
        COMPARE_TEXT(compare(test::letterL, {1, 1}).detail,
                     "The convex test does not apply: S is concave.");
        COMPARE_TEXT(compare(test::square, {4, 1}).headline,
                     "All three agree: P is on the boundary of S.");
        QVERIFY(!compare(test::square, {4, 1}).needsAttention);
    }

    void differingCellsAreExplained() {
        const auto compare = [](const Ray& ray) {
            const RayCells cells = cellsOf(courseOf(ray, {}, {}), 1);
            return compareCells(cells, differingCells(cells));
        };
        COMPARE_TEXT(compare({{0, 0}, {1, 2}}), "Bresenham and DDA differ in 1 cell: in row 1 the "
                                                "line is exactly halfway between two columns.");
        COMPARE_TEXT(compare({{0, 0}, {2, 2}}),
                     "Bresenham and DDA agree. The true ray also touches 4 other cells.");
        COMPARE_TEXT(compare({{0, 0}, {0, 0}}), "All three methods give the same cells.");
    }
};

CHALKLINE_TEST(WordingTest)

} // namespace chalkline

#include "wording_test.moc"
