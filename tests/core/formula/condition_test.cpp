#include "core/classroom/task_check.h"
#include "core/formula/definition.h"
#include "core/formula/scene_formulas.h"
#include "tests/support/test.h"

namespace chalkline {

class ConditionTest : public QObject {
    Q_OBJECT

    /// "yes", "no", or the complaint.
    static std::string verdict(const std::string& check,
                               std::initializer_list<const char*> more = {}) {
        Scene scene;
        for (const auto& lines : {{"u = (3, 4)", "z = (0, 0)", "k = 2", "A = point(3, 4)"}, more})
            for (const char* line : lines)
                scene = std::get<Definition>(define(scene, line)).scene;
        const Focus focus;
        const auto outcome = holds(check, {scene, focus});
        return !outcome ? outcome.error().cause : *outcome ? "yes" : "no";
    }

private slots:
    void everyComparisonKnowsItsThreeCases() {
        for (const auto& [symbol, expected] :
             std::initializer_list<std::pair<std::string, const char*>>{{"=", "nyn"},
                                                                        {"!=", "yny"},
                                                                        {"≠", "yny"},
                                                                        {"<", "ynn"},
                                                                        {"<=", "yyn"},
                                                                        {"≤", "yyn"},
                                                                        {">", "nny"},
                                                                        {">=", "nyy"},
                                                                        {"≥", "nyy"}}) {
            std::string got;
            for (const char* other : {"3", "2", "1"})
                got += verdict("k" + symbol + other).front();
            COMPARE_TEXT(symbol + got, (symbol + expected).c_str());
        }
    }

    void notIsTighterThanAndWhichIsTighterThanOr() {
        for (const char* check : {"1 or 1 and 0", "not k = 3", "not 1 or 1", "not (1 and 0)",
                                  "not not k", "(k + 1) * 2 = 6 and(|u|>4)", "¬0∧k≟2"})
            QVERIFY2(verdict(check) == "yes", check);
        for (const char* check : {"(1 or 1) and 0", "not 0 and 0", "k - 2", "0 ∨ 0"})
            QVERIFY2(verdict(check) == "no", check);
    }

    void exactValuesAreComparedExactly() {
        for (const char* check :
             {"A = u", "u != z", "0.1 + 0.2 = 0.3", "1 + 1e-20 > 1", "angle((1, 1)) = 45",
              "angle((1, 1)) = pi/4", "sin(20)^2 + cos(20)^2 = 1"})
            QVERIFY2(verdict(check) == "yes", check);
    }

    void whatIsUndefinedHoldsNeitherWay() {
        for (const char* check : {"angle(z) = 0", "not angle(z) = 0", "angle(z) != 0",
                                  "k and angle(z)", "not (0 or angle(z))"})
            QVERIFY2(verdict(check) == "no", check);
        for (const char* check : {"angle(z) = 0 or k", "k or angle(z)", "not (angle(z) and 0)"})
            QVERIFY2(verdict(check) == "yes", check);
    }

    void aMistakeIsFoundWhereverItStands() {
        COMPARE_TEXT(verdict("0 and q"), "there is no object called q");
        COMPARE_TEXT(verdict("1 or u"), "a vector cannot be compared with a number");
        COMPARE_TEXT(verdict("0 < k < 3"), "compare two things at a time, as in 0 < k and k < 1");
        COMPARE_TEXT(verdict("(k > 1) + 1"), "arithmetic takes only numbers, vectors and points");
        VERIFY_CONTAINS(verdict("u < z").c_str(), "only equal or not");
        for (const char* check : {"", "k and", "k ="})
            VERIFY_CONTAINS(verdict(check).c_str(), "at the end");
        std::string deep;
        for (int i = 0; i < 300; ++i)
            deep += "not ";
        VERIFY_CONTAINS(verdict(deep + "k").c_str(), "200 levels");
    }

    void objectsKeepTheirNames() {
        COMPARE_TEXT(verdict("2 or = 6", {"or = 3"}), "yes");
        COMPARE_TEXT(verdict("2and = 6 and and = 3", {"and = 3"}), "yes");
        COMPARE_TEXT(verdict("not not=4", {"not = 3"}), "yes");
        COMPARE_TEXT(verdict("\"a and b<c\" = 3", {"\"a and b<c\" = 3"}), "yes");
        COMPARE_TEXT(verdict("finished"), "no");
        COMPARE_TEXT(verdict("finished", {"finished = 1"}), "yes");
        COMPARE_TEXT(verdict("w = 6", {"a≤b = 3", "w = 2 a≤b"}), "yes");
    }

    void printingKeepsOnlyTheBracketsThatMatter() {
        const auto printed = [](const char* text) { return printExpression(parseIn({}, text)); };
        COMPARE_TEXT(printed("((a<=b) and (not c)) or (d!=1)"), "a ≤ b and not c or d ≠ 1");
        COMPARE_TEXT(printed("¬(a ∨ b) ∧ (c ∨ d)"), "not (a or b) and (c or d)");
    }
};

CHALKLINE_TEST(ConditionTest)

} // namespace chalkline

#include "condition_test.moc"
