#include "core/algorithms/intersection.h"
#include "core/geometry/simplify.h"
#include "core/teaching/intersection_text.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"

#include <set>

namespace chalkline {

class IntersectionTest : public QObject {
    Q_OBJECT

    using Lattice = oracle::Lattice;

    static std::int64_t side(Lattice a, Lattice b, Lattice p) {
        return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    }

    static bool holds(Lattice a, Lattice b, Lattice p) {
        return side(a, b, p) == 0 && (a.x - p.x) * (b.x - p.x) + (a.y - p.y) * (b.y - p.y) <= 0;
    }

    /// By which side the ends are on, with nothing solved.
    static Intersection::Kind expectedKind(Lattice a, Lattice b, Lattice c, Lattice d) {
        std::set<std::pair<std::int64_t, std::int64_t>> shared;
        for (const Lattice end : {a, b, c, d})
            if (holds(a, b, end) && holds(c, d, end))
                shared.emplace(end.x, end.y);
        if (shared.size() > 1)
            return Intersection::Kind::Overlap;
        const bool straddle =
            side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
        return straddle || !shared.empty() ? Intersection::Kind::Point : Intersection::Kind::None;
    }

    static std::string described(Segment a, Segment b) {
        return describeIntersection({"a", a}, {"b", b});
    }

private slots:
    void bothMethodsAgreeWithTheSidesOfTheEnds() {
        oracle::Dice dice(23);
        std::map<Intersection::Kind, int> seen;
        for (int i = 0; i < 20'000; ++i) {
            const std::array ends{dice.point(2), dice.point(2), dice.point(2), dice.point(2)};
            const Segment a{ends[0].decimal(), ends[1].decimal()};
            const Segment b{ends[2].decimal(), ends[3].decimal()};
            const Intersection result = parametric(a, b).result;
            QCOMPARE(result.kind, expectedKind(ends[0], ends[1], ends[2], ends[3]));
            QVERIFY(slopeIntercept(a, b).result == result);
            if (result.kind != Intersection::Kind::None)
                for (const auto& [from, to] : {exactSegment(a), exactSegment(b)})
                    QVERIFY(cross(to - from, result.shared.from - from).isZero());
            ++seen[result.kind];
        }
        QVERIFY(seen[Intersection::Kind::Overlap] > 100);
    }

    void theHugeSlopeMissesAPlusSign() {
        const Segment vertical{{1, 0}, {1, 2}};
        QCOMPARE(hugeSlope({{0, 1}, {2, 1}}, vertical).result.kind, Intersection::Kind::None);
        QCOMPARE(hugeSlope({{0, 0}, {2, 2}}, vertical).result.kind, Intersection::Kind::Point);
    }

    void everyCaseIsNamed() {
        const Segment a{{0, 0}, {2, 0}};
        COMPARE_TEXT(described(a, {{0, 1}, {2, 1}}), "a and b are parallel, so they never meet.");
        COMPARE_TEXT(described(a, {{3, 0}, {1, 0}}),
                     "a and b lie on one line, and overlap from (1, 0) to (2, 0).");
        COMPARE_TEXT(described(a, {{1, 0}, {1, 0}}), "b has zero length, and lies on a.");
        COMPARE_TEXT(described(a, {{3, -1}, {4, 1}}),
                     "The lines meet at (7/2, 0), but that is beyond the end of a.");
    }

    void simplifyingKeepsEveryPointNear() {
        std::vector<Vec2> wave;
        for (int i = 0; i <= 500; ++i)
            wave.push_back({i / 50.0, std::sin(i / 50.0)});
        const std::vector<Vec2> few = simplified(wave, 0.02);
        QVERIFY(few.size() < 30 && few.front() == wave.front() && few.back() == wave.back());
        for (const Vec2 p : wave) {
            double least = 1;
            for (std::size_t i = 1; i < few.size(); ++i)
                least = std::min(least, length(p - closestPoint({few[i - 1], few[i]}, p)));
            QVERIFY(least <= 0.02);
        }
    }

    void theHugeSlopeNudgesOnlyTheFirstSegment() {
        const Segment upright{{3, 8}, {3, 12}};
        const Segment level{{0, 10}, {6, 10}};
        QCOMPARE(hugeSlope(upright, level).result.kind, Intersection::Kind::Point);
        QCOMPARE(hugeSlope(level, upright).result.kind, Intersection::Kind::None);
        // Drawn downwards, its line crosses on the other side from the nudge.
        QCOMPARE(hugeSlope({upright.to, upright.from}, level).result.kind,
                 Intersection::Kind::None);
        QCOMPARE(hugeSlope({{0, 0}, {5e-324, 1e9}}, level).result.kind, Intersection::Kind::None);
    }
};

CHALKLINE_TEST(IntersectionTest)

} // namespace chalkline

#include "intersection_test.moc"
