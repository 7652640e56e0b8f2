#include "app/cli/json_report.h"

#include "app/cli/result_json.h"

#include <ostream>

namespace chalkline {

void JsonReport::vector(const Object& vector, const VectorMeasures& measures) {
    const Real& size = measures.magnitude;
    const bool isSurd = size.isExact() && size.terms().size() <= 1 && size.piPower() == 0;
    const json::Value exactSize =
        isSurd ? json::string(surdText(size.isZero() ? Surd{} : size.terms()[0])) : json::Value{};
    print("vectors", json::Object()
                         .add("name", json::string(vector.name))
                         .add("components", toJson(measures.components))
                         .add("magnitude", json::number(size.toDouble()))
                         .add("angle", toJson(measures.direction))
                         .add("unit", toJson(measures.unit))
                         .add("leftNormal", toJson(measures.leftNormal))
                         .add("rightNormal", toJson(measures.rightNormal))
                         .add("exact", json::Object().add("magnitude", exactSize)));
}

void JsonReport::pair(const Object& a, const Object& b, const PairMeasures& measures) {
    print("vectorPairs", json::Object()
                             .add("a", json::string(a.name))
                             .add("b", json::string(b.name))
                             .add("sum", toJson(measures.sum))
                             .add("difference", toJson(measures.difference))
                             .add("dot", json::number(measures.dot.toDouble()))
                             .add("cross", json::number(measures.cross.toDouble()))
                             .add("angleBetween", toJson(measures.angleBetween))
                             .add("signedAngle", toJson(measures.signedAngle))
                             .add("projection", toJson(measures.projection)));
}

void JsonReport::formula(const Object& formula) {
    const Quantity& value = formula.as<Formula>()->worked.value;
    json::Object entry;
    entry.add("name", json::string(formula.name));
    if (const auto* number = std::get_if<Number>(&value))
        entry.add("value", json::number(number->value.toDouble()));
    else if (const auto* vector = std::get_if<RealVec2>(&value))
        entry.add("value", toJson(*vector));
    else
        entry.add("value", {}).add("reason", json::string(std::get<Undefined>(value).reason));
    print("formulas", entry);
}

void JsonReport::containment(const Object& point, const Object& polygon,
                             const Containment& result) {
    print("containment", json::Object()
                             .add("point", json::string(point.name))
                             .add("polygon", json::string(polygon.name))
                             .add("crossing", toJson(result.crossing))
                             .add("winding", toJson(result.winding))
                             .add("convex", toJson(result.convex)));
}

void JsonReport::ray(const Object& ray, const RayCells& cells) {
    print("rays", json::Object()
                      .add("name", json::string(ray.name))
                      .add("bresenham", toJson(cells[CellMethod::Bresenham]))
                      .add("dda", toJson(cells[CellMethod::Dda]))
                      .add("traversal", toJson(cells[CellMethod::Traversal])));
}

void JsonReport::hits(const Object& ray, const Object& polygon, const RayHits& hits) {
    print("rayHits", json::Object()
                         .add("ray", json::string(ray.name))
                         .add("polygon", json::string(polygon.name))
                         .add("bresenham", toJson(hits.cell[CellMethod::Bresenham]))
                         .add("dda", toJson(hits.cell[CellMethod::Dda]))
                         .add("traversal", toJson(hits.cell[CellMethod::Traversal]))
                         .add("exact", toJson(hits.exact)));
}

void JsonReport::intersection(const Object& a, const Object& b, const Intersection& result) {
    print("intersections", toJson(NamedIntersection{a.name, b.name, result}));
}

void JsonReport::finish() {
    m_out << (m_openList.empty() ? "{}\n" : "\n  ]\n}\n");
}

void JsonReport::print(std::string_view list, const json::Value& entry) {
    if (list == m_openList)
        m_out << ',';
    else
        m_out << (m_openList.empty() ? "{" : "\n  ],") << "\n  \"" << list << "\": [";
    m_openList = list;
    m_out << "\n    " << json::write(entry, 2);
}

} // namespace chalkline
