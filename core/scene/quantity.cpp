#include "core/scene/quantity.h"

#include "core/numbers/overloaded.h"
#include "core/text/words.h"

namespace chalkline {

std::optional<QuantityType> typeOf(const TypedQuantity& quantity) {
    using T = QuantityType;
    using Answer = std::optional<T>;
    return std::visit(Overloaded{[](const Undefined&) { return Answer(); },
                                 [](const Number& number) {
                                     return Answer(number.isAngle ? T::Angle : T::Number);
                                 },
                                 [](const RealVec2&) { return Answer(T::Vector); },
                                 [](const Truth&) { return Answer(T::Truth); },
                                 [](const RealPoint&) { return Answer(T::Point); },
                                 [](const RealSegment&) { return Answer(T::Segment); },
                                 [](const RealPolygon&) { return Answer(T::Polygon); }},
                      quantity);
}

TypedQuantity asTyped(Quantity quantity) {
    return std::visit([](auto& value) { return TypedQuantity(std::move(value)); }, quantity);
}

Quantity asArithmetic(TypedQuantity quantity) {
    const auto neither = [] {
        return Quantity(Undefined{tr("it is neither a number nor a vector")});
    };
    return std::visit(
        Overloaded{[](Undefined& undefined) { return Quantity(std::move(undefined)); },
                   [](Number& number) { return Quantity(std::move(number)); },
                   [](RealVec2& vector) { return Quantity(std::move(vector)); },
                   [](Truth& truth) { return Quantity(Number{truth.holds ? 1 : 0}); },
                   [](RealPoint& point) { return Quantity(std::move(point.at)); },
                   [&](RealSegment&) { return neither(); },
                   [&](RealPolygon&) { return neither(); }},
        quantity);
}

std::vector<const Real*> partsOf(const TypedQuantity& quantity) {
    std::vector<const Real*> parts;
    const auto add = [&](const RealVec2& v) { parts.insert(parts.end(), {&v.x, &v.y}); };
    std::visit(Overloaded{[](const Undefined&) {}, [](const Truth&) {},
                          [&](const Number& number) { parts.push_back(&number.value); },
                          [&](const RealVec2& vector) { add(vector); },
                          [&](const RealPoint& point) { add(point.at); },
                          [&](const RealSegment& segment) {
                              add(segment.from);
                              add(segment.to);
                          },
                          [&](const RealPolygon& polygon) {
                              for (const auto& ring : polygon.rings)
                                  std::for_each(ring.begin(), ring.end(), add);
                          }},
               quantity);
    return parts;
}

} // namespace chalkline
