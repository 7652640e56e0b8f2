#include "core/algorithms/intersection.h"
#include "core/analysis/containment_analysis.h"
#include "core/classroom/task_check.h"
#include "core/formula/definition.h"
#include "core/formula/scene_formulas.h"
#include "core/geometry/vector_math.h"
#include "core/scene/edits.h"
#include "core/scene/picking.h"
#include "core/teaching/object_text.h"
#include "tests/support/test.h"

namespace chalkline {

/// Its functions exist only here, as one entry each.
class DerivedTest : public QObject {
    Q_OBJECT

    using Given = const FunctionArguments&;

    static TypedQuantity along(Given a) {
        return RealPoint{a.point(0) + (a.point(1) - a.point(0)) * a.number(2)};
    }
    static TypedQuantity segment(Given a) { return RealSegment{a.point(0), a.point(1)}; }
    static TypedQuantity polygon(Given a) {
        std::vector<RealVec2> ring;
        for (std::size_t i = 0; i < a.all.size(); ++i)
            ring.push_back(a.point(i));
        return RealPolygon{{ring}};
    }
    static TypedQuantity linesMeet(Given a) {
        const auto& s = a.get<RealSegment>(0);
        const auto& t = a.get<RealSegment>(1);
        const Real divisor = cross(s.to - s.from, t.to - t.from);
        if (divisor.isZero())
            return Undefined{"the lines are parallel"};
        return RealPoint{s.from +
                         (s.to - s.from) * (cross(t.from - s.from, t.to - t.from) / divisor)};
    }
    static TypedQuantity corners(Given a) { return Number{a.get<RealPolygon>(0).rings[0].size()}; }
    static TypedQuantity ends(Given /*a*/) { return Number{2}; }

    static FunctionTable functions() {
        using T = QuantityType;
        static const auto table = [] {
            std::vector<FunctionEntry> all{
                {"along", {{"along(A, B, t)", {T::Point, T::Point, T::Number}, along}}},
                {"segment", {{"segment(A, B)", {T::Point, T::Point}, segment}}},
                {"polygon",
                 {{"polygon(A, B, C)", {T::Point, T::Point, T::Point}, polygon, T::Polygon, true}}},
                {"meet", {{"meet(s, t)", {T::Segment, T::Segment}, linesMeet}}},
                {"corners",
                 {{"corners(S)", {T::Polygon}, corners}, {"corners(s)", {T::Segment}, ends}}}};
            all.insert(all.end(), standardFunctions().begin(), standardFunctions().end());
            return all;
        }();
        return table;
    }

    Scene m_scene;

    void type(std::initializer_list<const char*> lines) {
        for (const char* line : lines)
            m_scene = std::get<Definition>(define(m_scene, line, functions())).scene;
    }
    std::string faultIn(const char* line) const {
        return std::get<Fault>(define(m_scene, line, functions())).message;
    }
    const Object& named(const char* name) const { return *m_scene.findByName(name); }
    bool has(const char* name, const Shape& shape) const { return named(name).shape == shape; }
    std::string said(const char* name) const { return valueSentence(named(name), {}); }
    void drag(const char* name, Vec2 to) {
        m_scene.setShape(named(name).id, Point{to});
        evaluateFormulas(m_scene, functions());
    }

private slots:
    void init() {
        m_scene = {};
        type({"A = point(0, 0)", "B = point(4, 0)", "C = point(4, 4)", "D = point(0, 4)",
              "s = segment(A, C)", "t = segment(B, D)", "X = meet(s, t)", "T = polygon(A, B, X)"});
    }

    void shapesAreOrdinaryAndFollowTheirInputs() {
        QVERIFY(has("s", Segment{{0, 0}, {4, 4}}) && has("X", Point{{2, 2}}));
        QVERIFY(named("X").definition() && !named("A").definition());
        COMPARE_TEXT(definitionText(named("T")), "T = polygon(A, B, X)");

        const ObjectPtr untouched = m_scene.findByName("t");
        drag("C", {6, 2});
        QVERIFY(has("s", Segment{{0, 0}, {6, 2}}) && has("X", Point{{3, 1}}));
        QVERIFY(has("T", Polygon{{{{0, 0}, {4, 0}, {3, 1}}}}));
        QVERIFY(m_scene.findByName("t") == untouched);
    }

    void inputsAreWorkedOutFirstWhereverTheyStand() {
        Scene reversed;
        for (auto object = m_scene.objects().rbegin(); object != m_scene.objects().rend();
             ++object) {
            const Formula* definition = (*object)->definition();
            reversed.add(
                {(*object)->name, definition ? Formula{definition->expression} : (*object)->shape});
        }
        evaluateFormulas(reversed, functions());
        QVERIFY(reversed.findByName("T")->shape == Shape(Polygon{{{{0, 0}, {4, 0}, {2, 2}}}}));
    }

    void whatBecomesUndefinedComesBack() {
        const Scene before = m_scene;
        drag("C", {-1, 1});
        COMPARE_TEXT(said("X"), "X has no value: the lines are parallel");
        COMPARE_TEXT(said("T"), "T has no value: X is undefined: the lines are parallel");
        QVERIFY(!named("X").as<Point>() && !named("T").as<Polygon>());
        drag("C", {4, 4});
        QVERIFY(m_scene == before);

        type({"far = along(A, B, 1e15)"});
        VERIFY_CONTAINS(said("far").c_str(), "coordinate limit");
    }

    void analysesTakeThemAsTheyAre() {
        type({"P = along(A, X, 1/2)", "Q = along(P, B, 1/2)"});
        const Polygon& triangle = *named("T").as<Polygon>();
        QVERIFY(analyseContainment(triangle, named("P").as<Point>()->at).crossing.location ==
                Location::Boundary);
        QVERIFY((parametric(*named("s").as<Segment>(), *named("t").as<Segment>()).crossing ==
                 ExactVec2{2, 2}));
        QVERIFY(pick(m_scene, {{2.5, 0.5}, 0.01}).value().id == named("Q").id);

        const Focus focus = focusOn(m_scene, std::vector{named("Q").id, named("T").id}, {});
        QVERIFY(*holds("inside and crossings = 1 and meet", {m_scene, focus}));
    }

    void decisionsUseTheExactPlace() {
        type({"E = point(1, 7)", "P = along(A, E, 1/3)"});
        QVERIFY(quantityOf(named("P")) == TypedQuantity(RealPoint{ExactVec2{{1, 3}, {7, 3}}}));
        const auto isOnTheLine = [&] {
            return *holdsIn(m_scene, parseIn(m_scene, "cross(P, E) = 0"));
        };
        QVERIFY(isOnTheLine());

        Object frozen = named("P");
        frozen.derivedBy = {};
        m_scene.replace(frozen);
        QVERIFY(!isOnTheLine());
    }

    void theyMoveOnlyWithTheirInputs() {
        const Scene before = m_scene;
        moveTogether(m_scene, std::vector{named("T").id}, {}, {1, 1});
        QVERIFY(m_scene == before);
        drag("X", {9, 9});
        QVERIFY(m_scene == before);
    }

    void theyAreRenamedAndRedefinedLikeOthers() {
        type({"w = B - X"});
        renameObject(m_scene, named("X").id, "M");
        drag("C", {6, 2});
        COMPARE_TEXT(definitionText(named("T")), "T = polygon(A, B, M)");
        QVERIFY((arrowOf(named("w").shape) == Vector{{3, 1}, {1, -1}}));

        type({"M = point(1, 1)"});
        QVERIFY(!named("M").definition());
        QVERIFY(has("T", Polygon{{{{0, 0}, {4, 0}, {1, 1}}}}));
    }

    void everyMemberOfACycleIsRefused() {
        type({"P = along(A, B, 2)", "Q = along(P, B, 2)", "R = along(Q, B, 2)",
              "P = along(X, B, 2)"});
        for (const char* line : {"X = along(R, B, 2)", "P = along(R, B, 2)", "Q = along(R, B, 2)"})
            VERIFY_CONTAINS(faultIn(line).c_str(), "would depend on itself");
        type({"a = 1 + 1", "b = 1 + 1", "c = a", "a = b"});
        VERIFY_CONTAINS(faultIn("b = c").c_str(), "would depend on itself");
    }

    void complaintsFollowFromTheSignatures() {
        COMPARE_TEXT(faultIn("polygon(A, B)"), "write it as polygon(A, B, C)");
        COMPARE_TEXT(faultIn("corners(T, T)"), "write it as corners(S) or corners(s)");
        COMPARE_TEXT(faultIn("polygon(A, B, C, 2)"),
                     "polygon needs a point as argument 4, as in polygon(A, B, C)");
        COMPARE_TEXT(faultIn("meet(s, T)"), "meet needs a segment as argument 2, as in meet(s, t)");
        COMPARE_TEXT(faultIn("along(A, B, C)"),
                     "along has a vector where it needs a number, as in along(A, B, t)");
        VERIFY_CONTAINS(faultIn("2T").c_str(), "enlarge(S, 2)");

        m_scene.add({"F", Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}}}});
        type({"n = 100 corners(F) + 10 corners(polygon(A, B, C, D, X)) + corners(s)"});
        COMPARE_TEXT(said("n"), "n = 452");
        COMPARE_TEXT(printExpression(*named("T").definition()->worked.syntax), "polygon(A, B, X)");
    }

    void anObjectsNameComesBeforeANewFunction() {
        type({"w = segment(A, B)", "segment = 3"});
        COMPARE_TEXT(named("w").definition()->expression, "Segment(A, B)");
        type({"v = segment(1, 2)"});
        COMPARE_TEXT(said("v"), "v = (3, 6)");

        m_scene.remove(std::vector{named("segment").id});
        evaluateFormulas(m_scene, functions());
        QVERIFY(has("w", Segment{{0, 0}, {4, 0}}));
    }

    void arithmeticOnPointsGivesVectorsInAFile() {
        m_scene.add({"v", Formula{"X"}});
        m_scene.add({"w", Formula{"(A + C)/2"}});
        evaluateFormulas(m_scene, functions());
        for (const char* name : {"v", "w"})
            QVERIFY(
                (named(name).as<Formula>() && arrowOf(named(name).shape) == Vector{{}, {2, 2}}));
    }
};

CHALKLINE_TEST(DerivedTest)

} // namespace chalkline

#include "derived_test.moc"
