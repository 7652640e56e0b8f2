#include "core/analysis/containment_analysis.h"

namespace chalkline {

Containment analyseContainment(const Polygon& polygon, Convexity convexity, Vec2 p) {
    return {crossingNumber(polygon, p),
            windingNumber(polygon, p),
            {convexSideTest(polygon, p), convexity}};
}

} // namespace chalkline
