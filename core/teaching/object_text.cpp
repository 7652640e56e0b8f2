#include "core/teaching/object_text.h"

#include "core/numbers/overloaded.h"
#include "core/numbers/sentence.h"
#include "core/teaching/notation.h"

namespace chalkline {

std::string summaryOf(const Shape& shape) {
    return std::visit(
        Overloaded{[](const Vector& vector) { return showDecimal(vector.components).alone(); },
                   [](const Point& point) { return showDecimal(point.at).alone(); },
                   [](const Polygon& polygon) {
                       return counted(vertexCount(polygon), "vertex", "vertices");
                   },
                   [](const Ray& ray) {
                       return sentence("{0} → {1}", showDecimal(ray.from).alone(),
                                       showDecimal(ray.to).alone());
                   },
                   [](const Text& note) { return note.text.substr(0, note.text.find('\n')); }},
        shape);
}

} // namespace chalkline
