#include "core/formula/definition.h"
#include "core/formula/operations.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/sentence.h"
#include "core/teaching/object_text.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class FormulaTest : public QObject {
    Q_OBJECT

    static Scene sceneFrom(std::initializer_list<std::string> lines, Scene scene = {}) {
        for (const std::string& line : lines)
            scene = std::get<Definition>(define(scene, line)).scene;
        return scene;
    }
    static Scene textbook() { return sceneFrom({"u = (3, 4)", "v = (1, -2)", "k = 1.5"}); }
    static std::string said(const Scene& scene, const char* name) {
        return valueSentence(*scene.findByName(name), {});
    }
    static std::string valueOf(const std::string& text) {
        return said(sceneFrom({"z = " + text}, textbook()), "z").substr(2);
    }
    /// The underlined text, then the message.
    static std::string faultIn(const std::string& line) {
        const Fault fault = std::get<Fault>(define(textbook(), line));
        return line.substr(fault.place.start, fault.place.end - fault.place.start) + ": " +
               fault.message;
    }

    static std::string randomFormula(oracle::Dice& dice, int depth) {
        static const std::vector<std::string> leaves{"2", "0.5", "u", "e3", "pi", "\"a b\""};
        static const std::vector<std::string> shapes{
            "{0} + {1}",  "{0} - {1}", "{0} * {1}",     "{0} / {1}", "{0} ({1})", "{0} · {1}",
            "{0} × {1}",  "({0})^{1}", "({0} @ ({1}))", "-{0}",      "|({0})|",   "√({0})",
            "({0}, {1})", "({0}).x",   "({0}°)",        "({0} rad)", "({0})",     "dot({0}, {1})"};
        const auto any = [&](const std::vector<std::string>& from) {
            return from[dice.whole(0, std::ssize(from) - 1)];
        };
        if (depth == 0)
            return any(leaves);
        return sentence(any(shapes), randomFormula(dice, depth - 1),
                        randomFormula(dice, static_cast<int>(dice.whole(0, depth - 1))));
    }

private slots:
    void theCosineOfAMeasuredAngleIsExact() {
        Scene scene = test::sceneOf({Vector{{}, {3, 1}}, Vector{{}, {-1, 2}},
                                     Formula{"cos(between(u, v))"}, Formula{"tan(angle(u))"}});
        evaluateFormulas(scene);
        const auto valueAt = [&](std::size_t i) {
            return std::get<Number>(scene.objects()[i]->as<Formula>()->worked.value).value;
        };
        QVERIFY(valueAt(2) == -1 / rootOf(50));
        QVERIFY(valueAt(3) == Rational(1, 3));
    }
    void valuesAreExactWhereTheyCanBe() {
        COMPARE_TEXT(valueOf("2u - v"), "= (5, 10)");
        COMPARE_TEXT(valueOf("k u"), "= (4.5, 6)");
        COMPARE_TEXT(valueOf("0.1 + 0.2"), "= 0.3");
        COMPARE_TEXT(valueOf("|(2, 3)|"), "= √13 ≈ 3.61");
        COMPARE_TEXT(valueOf("10 @ 30°"), "= (5√3, 5) ≈ (8.66, 5)");
        COMPARE_TEXT(valueOf("2 @ pi/2 rad"), "= (0, 2)");
        COMPARE_TEXT(valueOf("|7 @ 20°|"), "= 7");
        COMPARE_TEXT(valueOf("angle((1, 1))"), "= 45° = π/4");
        COMPARE_TEXT(valueOf("√2 × √8 − u · v"), "= 9");
        COMPARE_TEXT(valueOf("3i - 4j + 0u"), "= (3, −4)");
        COMPARE_TEXT(valueOf("sin(20°)"), "≈ 0.34");
        COMPARE_TEXT(valueOf("√(1 + 1e-13)"), "≈ 1.00");
        COMPARE_TEXT(valueOf("1/(k - 1.5)"), "has no value: it divides by zero");
    }

    void plainNumbersMakeThingsToDrag() {
        const Scene scene = sceneFrom({"A = point(1, 2)", "B = point(4, 6)", "d = B - A", "a = 30°",
                                       "(1/2, -3)", "big = 40"});
        QVERIFY(scene.findByName("u")->shape == Shape(Vector{{}, {0.5, -3}}));
        QVERIFY((arrowOf(scene.findByName("d")->shape) == Vector{{1, 2}, {3, 4}}));
        QVERIFY(scene.findByName("a")->shape == Shape(Slider{30, 0, 360, {}, true}));
        QVERIFY(scene.findByName("big")->shape == Shape(Slider{40, -80, 80}));
    }

    void faultsNameThePlaceAndWhatWouldFit() {
        COMPARE_TEXT(faultIn("w = u + q"), "q: there is no object called q");
        COMPARE_TEXT(faultIn("w = kq"), "kq: there is no object called kq");
        COMPARE_TEXT(faultIn("w = 2 + u v"),
                     "u v: two vectors multiply in two ways: write dot(u, v) or cross(u, v)");
        COMPARE_TEXT(faultIn("proj(u)"), "proj(u): write it as proj(u, v)");
        COMPARE_TEXT(faultIn("u − * v"),
                     "*: expected a number, a name or a vector such as (3, 4), but found \"*\"");
        COMPARE_TEXT(faultIn("u = 2u"), "2u: u would depend on itself; give the result a new name");
    }

    void printThenParseGivesTheSameFormula() {
        oracle::Dice dice(11);
        const auto same = [](const Node& a, const Node& b) {
            return a.operation == b.operation && a.text == b.text && a.arity == b.arity;
        };
        for (int i = 0; i < 3000; ++i) {
            const Expression first = parseExpression(randomFormula(dice, 4));
            QVERIFY2(!first.fault, first.source.c_str());
            const Expression second = parseExpression(printExpression(first));
            QVERIFY2(std::equal(first.nodes.begin(), first.nodes.end(), second.nodes.begin(),
                                second.nodes.end(), same),
                     (first.source + "  ->  " + second.source).c_str());
        }
    }

    void renamingRewritesAndDeletingExplains() {
        Scene scene = sceneFrom({"w = 2u  + unit(u)", "z = -w"}, textbook());
        const ObjectId u = scene.findByName("u")->id;
        renameObject(scene, u, "e1");
        COMPARE_TEXT(scene.findByName("w")->as<Formula>()->expression, "2 e1  + unit(e1)");
        renameObject(scene, u, "my \"wind\"");
        evaluateFormulas(scene);
        COMPARE_TEXT(said(scene, "z"), "z = (−6.6, −8.8)");
        renameObject(scene, u, "u");
        scene.remove({&u, 1});
        evaluateFormulas(scene);
        COMPARE_TEXT(said(scene, "z"),
                     "z has no value: w is undefined: there is no object called u");
    }

    void runawayFormulasEndWithAReason() {
        VERIFY_CONTAINS(faultIn(std::string(201, '(') + "1" + std::string(201, ')')).c_str(),
                        "200 levels");
        VERIFY_CONTAINS(faultIn(std::string(300, '-') + "u").c_str(), "200 levels");
        VERIFY_CONTAINS(faultIn(std::string(10'001, '1')).c_str(), "10,000 characters");

        Scene scene;
        scene.add({"a", Formula{"b + 1"}});
        scene.add({"b", Formula{"a + 1"}});
        scene.add({"g0", Formula{"1.5"}});
        scene.add({"c20000", Formula{"0"}});
        for (int i = 1; i <= 60; ++i)
            scene.add({"g" + std::to_string(i), Formula{"g" + std::to_string(i - 1) + "^2"}});
        for (int i = 0; i < 20'000; ++i)
            scene.add({"c" + std::to_string(i), Formula{"1 + c" + std::to_string(i + 1)}});
        evaluateFormulas(scene);
        COMPARE_TEXT(said(scene, "a"), "a has no value: it depends on itself");
        VERIFY_CONTAINS(said(scene, "g60").c_str(), "grows too large");
        COMPARE_TEXT(said(scene, "c0"), "c0 = 20000");
    }

    void everyOfferedOperationHasAValue() {
        const Scene scene =
            sceneFrom({"\"a b\" = (1, 1)", "point(0, 1)", "point(2, 3)"}, textbook());
        const auto& all = scene.objects();
        for (const std::vector<ObjectPtr>& chosen : std::vector<std::vector<ObjectPtr>>{
                 {all[3]}, {all[0], all[3]}, {all[0], all[1], all[3]}, {all[4], all[5]}}) {
            QVERIFY(!operationsOn(chosen, scene).empty());
            for (const Offer& offer : operationsOn(chosen, scene)) {
                Scene result = scene;
                for (const std::string& line : offer.lines)
                    result = sceneFrom({line}, result);
                QVERIFY2(!result.objects().back()->definition()->worked.whyUndefined(),
                         offer.lines.back().c_str());
            }
        }
    }

    void anAngleWithPiInItIsInRadians() {
        const Scene scene = sceneFrom({"turn = 2pi", "odd = pi/2 + 1", "n = 0", "u = (1, 1)"});
        for (const auto& [text, value] : std::initializer_list<std::pair<const char*, double>>{
                 {"sin(pi/6)", 0.5},
                 {"cos(π)", -1},
                 {"(2 @ pi/3).x", 1},
                 {"rotate((3, 4), pi/2).x", -4},
                 {"sin(turn/12)", 0.5},
                 {"sin(30 pi/180)", 0.5},
                 {"sin(odd)", std::cos(1)},
                 {"sin(n pi + 1)", std::sin(1)},
                 {"sin(60° + pi/6)", 1},
                 {"cos(angle(u) - pi/4)", 1},
                 {"tan(angle(u) * pi/180)", 1},
                 {"sin(30)", 0.5},
                 {"angle(u) * 180/pi", 45},
                 {"(180/pi) angle(u)", 45},
                 {"sin(0.5 * 180/pi)", std::sin(0.5)},
                 {"sin(pi°)", std::sin(std::numbers::pi * std::numbers::pi / 180)},
                 {"sin(30 pi/pi)", 0.5},
                 {"sin(90 sin(pi/2))", 1}}) {
            const Quantity got = evaluateIn(scene, parseExpression(text)).value;
            QVERIFY2(std::abs(std::get<Number>(got).value.toDouble() - value) < 1e-14, text);
        }
    }

    void bareAnglesCanBeGivenTheirUnit() {
        const auto inRadians = [](const char* line) {
            return withAngleUnits(textbook(), line, AngleUnit::Radians);
        };
        COMPARE_TEXT(inRadians("z = sin(1) + cos(k + 1)"), "z = sin(1 rad) + cos((k + 1) rad)");
        COMPARE_TEXT(inRadians("2 @ angle(u) + u"), "2 @ angle(u) + u");
        COMPARE_TEXT(inRadians("rotate(u, 30° + k)"), "rotate(u, 30° + k rad)");
        COMPARE_TEXT(inRadians("2 @ sin(2k)"), "2 @ sin(2k rad) rad");
        COMPARE_TEXT(inRadians("z = = sin(1"), "z = = sin(1");
        COMPARE_TEXT(withAngleUnits(textbook(), "sin(30) + cos(pi)", AngleUnit::Degrees),
                     "sin(30°) + cos(pi rad)");
    }

    void extremeNumbersAreRightOrUndefined() {
        const auto worked = [](const char* text) -> std::optional<double> {
            const Quantity value = evaluateIn({}, parseExpression(text)).value;
            const auto* number = std::get_if<Number>(&value);
            return number ? std::optional(number->value.toDouble()) : std::nullopt;
        };
        QCOMPARE(worked("(-1)^(2^53+1)"), -1.0);
        QCOMPARE(worked("0.5^1075*2^400*2^400*2^275"), 1.0);
        QCOMPARE(worked("2^200 + 1 - 2^200"), 1.0);
        QCOMPARE(worked("(1 + 1e-20)^1e20").value(), std::numbers::e);
        QCOMPARE(worked("unit((5e-324, 5e-324)).x").value(), std::sqrt(0.5));
        for (const char* lost : {"0.5^100000", "1e-200 * sin(1) * 1e-200 * 1e150 * 1e150 * 1e100",
                                 "sin(1e30 sqrt(2))", "sin(1)^(10^17)"})
            QVERIFY2(!worked(lost), lost);
        QCOMPARE(unitOr({5e-324, 5e-324}, {}).x, std::sqrt(0.5));
    }
};

CHALKLINE_TEST(FormulaTest)

} // namespace chalkline

#include "formula_test.moc"
