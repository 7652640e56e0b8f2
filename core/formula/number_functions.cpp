// Inverse trigonometry, bearings, and the parts and sums of vectors.

#include "core/formula/function_lists.h"
#include "core/geometry/incidence.h"
#include "core/geometry/vector_math.h"
#include "core/text/words.h"

#include <algorithm>

namespace chalkline {

namespace {

TypedQuantity angleOfHeading(const RealVec2& heading) {
    return angleOrUndefined(signedAngle({1, 0}, heading), heading);
}

/// √(1 − x²), which is none beyond ±1.
std::optional<Real> otherLeg(const Real& x) {
    const Real square = 1 - x * x;
    const int sign = signAtScale(square, 1e-3);
    return sign < 0 ? std::nullopt : std::optional(sign == 0 ? Real() : rootOf(square));
}

TypedQuantity applyAcos(Given a) {
    const auto y = otherLeg(a.number(0));
    return y ? angleOfHeading({a.number(0), *y}) : Undefined{tr("a cosine lies between −1 and 1")};
}

TypedQuantity applyAsin(Given a) {
    const auto x = otherLeg(a.number(0));
    return x ? angleOfHeading({*x, a.number(0)}) : Undefined{tr("a sine lies between −1 and 1")};
}

TypedQuantity applyAtan(Given a) {
    return angleOfHeading({1, a.number(0)});
}

TypedQuantity applyAtan2(Given a) {
    return angleOfHeading({a.number(1), a.number(0)});
}

TypedQuantity applyAbs(Given a) {
    const auto& number = a.get<Number>(0);
    return Number{number.value.abs(), number.isAngle, {}, number.piPower};
}

TypedQuantity applyMagnitude(Given a) {
    return Number{magnitude(a.vector(0))};
}

template <int Sign>
TypedQuantity applyExtreme(Given a) {
    const auto isAngle = [](const TypedQuantity& q) { return std::get<Number>(q).isAngle; };
    const bool areAngles = std::any_of(a.all.begin(), a.all.end(), isAngle);
    const auto size = [&](const TypedQuantity& q) {
        return areAngles ? std::get<Number>(q).degrees() : std::get<Number>(q).value;
    };
    return *std::max_element(a.all.begin(), a.all.end(), [&](const auto& m, const auto& n) {
        return (size(n) - size(m)).sign() == Sign;
    });
}

TypedQuantity applyBearingOf(Given a) {
    const RealVec2 north{0, a.yAxis == YAxis::Up ? 1 : -1};
    const auto turn =
        a.yAxis == YAxis::Up ? signedAngle(a.vector(0), north) : signedAngle(north, a.vector(0));
    if (!turn)
        return Undefined{tr("the zero vector has no direction")};
    const Real degrees = degreesOf(*turn);
    return Number{degrees.sign() < 0 ? degrees + 360 : degrees, true,
                  RealVec2{dot(a.vector(0), north), a.vector(0).x}, 0, true};
}

TypedQuantity applyBearingAs(Given a) {
    const Real degrees = a.yAxis == YAxis::Up ? 90 - a.number(0) : a.number(0) - 90;
    return Number{degrees.sign() < 0 ? degrees + 360 : degrees, true};
}

/// The second argument gives a direction: as an angle, a vector or a line.
TypedQuantity applyAlong(Given a) {
    const auto line = straightOf(a.all[1]);
    const auto* vector = std::get_if<RealVec2>(&a.all[1]);
    const auto part = projection(a.vector(0), line     ? line->direction
                                              : vector ? *vector
                                                       : polar(1, a.number(1)));
    return part ? TypedQuantity(*part)
                : Undefined{tr("nothing can be projected on the zero vector")};
}

TypedQuantity applyAcross(Given a) {
    TypedQuantity along = applyAlong(a);
    const auto* part = std::get_if<RealVec2>(&along);
    return part ? a.vector(0) - *part : along;
}

template <int Sign>
TypedQuantity applyTotal(Given a) {
    RealVec2 sum;
    for (std::size_t i = 0; i < a.all.size(); ++i)
        sum = sum + a.vector(i);
    return sum * Sign;
}

TypedQuantity applyExpress(Given a) {
    const RealVec2& w = a.vector(0);
    const RealVec2& u = a.vector(1);
    if (a.all.size() == 2) {
        if (dot(u, u).isZero() || turnSign(w, u) != 0)
            return Undefined{tr("it is no multiple of that vector")};
        return Combination{{dot(w, u) / dot(u, u)}};
    }
    const RealVec2& v = a.vector(2);
    if (turnSign(u, v) == 0)
        return Undefined{tr("two parallel vectors cannot express a third in just one way")};
    return Combination{{cross(w, v) / cross(u, v), cross(u, w) / cross(u, v)}};
}

} // namespace

std::vector<FunctionEntry> numberFunctions() {
    constexpr auto number = QuantityType::Number;
    constexpr auto angle = QuantityType::Angle;
    constexpr auto vector = QuantityType::Vector;
    constexpr auto line = QuantityType::Straight;
    constexpr bool more = true;
    return {
        {"acos", {{"acos(0.5)", {number}, applyAcos}}},
        {"asin", {{"asin(0.5)", {number}, applyAsin}}},
        {"atan", {{"atan(1)", {number}, applyAtan}}},
        {"atan2", {{"atan2(y, x)", {number, number}, applyAtan2}}},
        {"abs", {{"abs(k)", {number}, applyAbs}, {"abs(u)", {vector}, applyMagnitude}}},
        {"min", {{"min(a, b)", {number, number}, applyExtreme<-1>, {}, more}}},
        {"max", {{"max(a, b)", {number, number}, applyExtreme<1>, {}, more}}},
        {"bearing",
         {{"bearing(u)", {vector}, applyBearingOf}, {"bearing(140°)", {angle}, applyBearingAs}}},
        {"along",
         {{"along(F, 30°)", {vector, angle}, applyAlong},
          {"along(F, d)", {vector, vector}, applyAlong},
          {"along(F, l)", {vector, line}, applyAlong}}},
        {"across",
         {{"across(F, 30°)", {vector, angle}, applyAcross},
          {"across(F, d)", {vector, vector}, applyAcross},
          {"across(F, l)", {vector, line}, applyAcross}}},
        {"resultant", {{"resultant(F, G, H)", {vector, vector}, applyTotal<1>, {}, more}}},
        {"equilibrant", {{"equilibrant(F, G, H)", {vector}, applyTotal<-1>, {}, more}}},
        {"express",
         {{"express(w, a, b)", {vector, vector, vector}, applyExpress},
          {"express(w, a)", {vector, vector}, applyExpress}}},
    };
}

} // namespace chalkline
