#include "core/analysis/containment_analysis.h"
#include "core/analysis/exact_subjects.h"

namespace chalkline {

Containment analyseContainment(const Polygon& polygon, Convexity convexity, Vec2 p) {
    return {crossingNumber(polygon, p),
            windingNumber(polygon, p),
            {convexSideTest(polygon, p), convexity}};
}

Containment containmentOf(const Object& point, const Object& polygon) {
    const Polygon& outline = *polygon.as<Polygon>();
    const Probe p = probeOf(point, polygon);
    if (!p.exactly)
        return analyseContainment(outline, p.at);
    return {crossingNumber(outline, p),
            windingNumber(outline, p),
            {convexSideTest(outline, p), convexityOfObject(polygon)}};
}

} // namespace chalkline
