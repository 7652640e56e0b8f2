#include "core/formula/anchors.h"

#include "core/formula/expression.h"
#include "core/formula/paths.h"
#include "core/formula/scene_formulas.h"
#include "core/formula/tokens.h"
#include "core/geometry/vector_math.h"
#include "core/numbers/sentence.h"

#include <algorithm>
#include <cmath>

namespace chalkline {
namespace {

/// A line, a circle or one straight piece of an object, near the pointer.
struct Strand {
    std::string formula;
    std::optional<Segment> piece; ///< If it has two ends.
    std::string ends;             ///< "A, B", if it is drawn between named points.
    std::string owner;            ///< The path that a point on it slides along, if one may.
    std::size_t number = 0;       ///< Among the owner's pieces, from 1.
    std::string outline;          ///< The object whose corners its ends are, if they are.
    std::size_t nextCorner = 0;
};

/// The points that an object is drawn through, if its definition is just a list of them.
std::vector<std::string> namedCornersOf(const Object& object) {
    const Expression* syntax =
        object.definition() ? object.definition()->worked.syntax.get() : nullptr;
    const auto calls = [&](std::string_view function) { return isCallOf(*syntax, function); };
    if (!syntax || !(syntax->nodes.back().operation == Operation::Join || calls("vector") ||
                     calls("segment") || calls("polygon") || calls("chain")))
        return {};
    std::vector<std::string> names;
    for (const Expression& operand : operandsOf(*syntax)) {
        const Node& last = operand.nodes.back();
        if (last.operation != Operation::Name && last.operation != Operation::Origin)
            return {};
        names.push_back(last.operation == Operation::Name ? nameInFormula(last.text) : "(0, 0)");
    }
    return names;
}

class AnchorSearch {
public:
    AnchorSearch(const Scene& scene, Vec2 position, Grain grain)
        : m_scene(scene), m_position(position), m_grain(grain), m_reach(reachPixels * grain.pixel) {
    }

    void offerPoints() {
        for (const ObjectPtr& object : m_scene.objects())
            if (const auto* point = object->as<Point>(); point && !object->hidden)
                offer({point->at, Anchor::On::Point, nameInFormula(object->name)});
    }

    void offerPlaces() {
        for (const ObjectPtr& object : m_scene.objects())
            if (!object->hidden)
                collectStrands(*object);
        for (std::size_t i = 0; i < m_strands.size(); ++i) {
            offerAlong(m_strands[i]);
            for (std::size_t j = 0; j < i; ++j)
                offerCrossings(m_strands[j], m_strands[i]);
        }
    }

    const std::optional<Anchor>& best() const { return m_best; }

private:
    static constexpr double reachPixels = 9;
    static constexpr std::size_t mostStrands = 8;
    static constexpr std::size_t mostSides = 200;

    bool isNear(Vec2 p) const { return length(p - m_position) <= m_reach; }

    void offer(Anchor anchor) {
        const auto rank = [this](const Anchor& one) {
            return std::pair(one.on, length(one.at - m_position));
        };
        if (isNear(anchor.at) && (!m_best || rank(anchor) < rank(*m_best)))
            m_best = std::move(anchor);
    }

    std::string call(const std::string& function, const std::string& arguments) const {
        return spellingAmong(function,
                             [this](const std::string& name) {
                                 return m_scene.findByName(name) != nullptr;
                             }) +
               "(" + arguments + ")";
    }

    TypedQuantity valueOf(const std::string& formula) const {
        return evaluateIn(m_scene, parseExpression(formula, vocabularyOf(m_scene)),
                          standardFunctions())
            .value;
    }

    void add(Strand strand) {
        if (m_strands.size() < mostStrands)
            m_strands.push_back(std::move(strand));
    }

    void collectStrands(const Object& object) {
        const auto isNearLine = [this](Vec2 from, Vec2 to) {
            return std::abs(cross(unitOr(to - from, {}), m_position - from)) <= m_reach;
        };
        const auto* line = object.as<Line>();
        const auto* circle = object.as<Circle>();
        const auto* ray = object.as<Ray>();
        if ((line && isNearLine(line->from, line->to)) ||
            (ray && object.definition() && isNearLine(ray->from, ray->to)) ||
            (circle && std::abs(length(m_position - circle->at) - circle->radius) <= m_reach))
            return add(
                {.formula = nameInFormula(object.name), .owner = nameInFormula(object.name)});

        std::vector<Vec2> corners = pointsOfWall(object.shape);
        const auto* polygon = object.as<Polygon>();
        if (polygon && polygon->rings.size() == 1 && polygon->rings[0].size() <= mostSides) {
            corners = polygon->rings[0];
            corners.push_back(corners.front());
        } else if (const auto arrow = arrowOf(object.shape); arrow && object.definition()) {
            corners = {arrow->tail, arrow->tip()};
        }
        for (std::size_t i = 1; i < corners.size() && corners.size() <= mostSides + 1; ++i)
            if (const Segment piece{corners[i - 1], corners[i]};
                isNear(closestPoint(piece, m_position)))
                collectPiece(object, piece, i, polygon ? corners.size() - 1 : corners.size());
    }

    void collectPiece(const Object& object, const Segment& piece, std::size_t number,
                      std::size_t cornerCount) {
        const std::string name = nameInFormula(object.name);
        const std::vector<std::string> named = namedCornersOf(object);
        Strand strand{.piece = piece, .number = number, .nextCorner = number % cornerCount + 1};
        if (named.size() == cornerCount)
            strand.ends = named[number - 1] + ", " + named[number % cornerCount];
        if (arrowOf(object.shape)) {
            if (strand.ends.empty())
                return;
            strand.formula = strand.owner = call("segment", strand.ends);
            return add(std::move(strand));
        }
        strand.formula = object.kind() == Kind::Segment ? name
                         : strand.ends.empty() ? call("side", name + ", " + std::to_string(number))
                                               : call("segment", strand.ends);
        strand.outline = name;
        if (object.kind() != Kind::Polygon || object.definition())
            strand.owner = name;
        add(std::move(strand));
    }

    void offerFormula(Anchor::On on, const std::string& formula) {
        const TypedQuantity value = valueOf(formula);
        if (const auto* point = std::get_if<RealPoint>(&value))
            offer({rounded(point->at), on, formula});
    }

    void offerAlong(const Strand& strand) {
        if (strand.piece && !strand.outline.empty()) {
            const auto corner = [&](std::size_t number) {
                return call("corner", strand.outline + ", " + std::to_string(number));
            };
            offer({strand.piece->from, Anchor::On::Corner, corner(strand.number)});
            offer({strand.piece->to, Anchor::On::Corner, corner(strand.nextCorner)});
        }
        if (strand.piece)
            offer({lerp(strand.piece->from, strand.piece->to, 0.5), Anchor::On::Midpoint,
                   call("midpoint", strand.ends.empty() ? strand.formula : strand.ends)});
        if (!strand.owner.empty())
            offerFormula(Anchor::On::Path,
                         call("on", strand.owner + ", " +
                                        parameterNear(valueOf(strand.owner), m_position, m_grain)));
    }

    void offerCrossings(const Strand& a, const Strand& b) {
        const auto shared = meetingPoints(valueOf(a.formula), valueOf(b.formula));
        const auto* points = std::get_if<std::vector<RealVec2>>(&shared);
        for (std::size_t i = 0; points && i < points->size(); ++i)
            offer(
                {rounded((*points)[i]), Anchor::On::Crossing,
                 call("intersect", a.formula + ", " + b.formula +
                                       (points->size() > 1 ? ", " + std::to_string(i + 1) : ""))});
    }

    const Scene& m_scene;
    Vec2 m_position;
    Grain m_grain;
    double m_reach;
    std::vector<Strand> m_strands;
    std::optional<Anchor> m_best;
};

} // namespace

std::optional<Anchor> anchorAt(const Scene& scene, Vec2 position, Grain grain, Anchor::On least) {
    AnchorSearch search(scene, position, grain);
    search.offerPoints();
    if (!search.best() && least != Anchor::On::Point)
        search.offerPlaces();
    if (!search.best() || search.best()->on > least)
        return std::nullopt;
    return search.best();
}

ObjectPtr arrowEndingAt(const Scene& scene, Vec2 position) {
    for (const ObjectPtr& object : scene.objects())
        if (const auto arrow = arrowOf(object->shape);
            arrow && !object->hidden && !arrow->components.isZero() && arrow->tip() == position)
            return object;
    return nullptr;
}

} // namespace chalkline
