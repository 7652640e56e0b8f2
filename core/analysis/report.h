#pragma once

#include "core/algorithms/intersection.h"
#include "core/analysis/containment_analysis.h"
#include "core/analysis/ray_analysis.h"
#include "core/analysis/vector_analysis.h"
#include "core/numbers/result.h"

namespace chalkline {

/// Is told a report's entries one at a time, list by list, so that a long one is never held whole.
class ReportListener {
public:
    virtual ~ReportListener() = default;

    virtual void vector(const Object& vector, const VectorMeasures& measures) = 0;
    virtual void pair(const Object& a, const Object& b, const PairMeasures& measures) = 0;
    virtual void formula(const Object& formula) = 0;
    virtual void containment(const Object& point, const Object& polygon,
                             const Containment& result) = 0;
    virtual void ray(const Object& ray, const RayCells& cells) = 0;
    virtual void hits(const Object& ray, const Object& polygon, const RayHits& hits) = 0;
    virtual void intersection(const Object& a, const Object& b, const Intersection& result) = 0;
};

/// The objects with these names, in the order given.
Result<std::vector<ObjectPtr>> objectsNamed(const Scene& scene,
                                            const std::vector<std::string>& names);

/// What stands in for the view where there is no window: a little more than the whole scene.
Box defaultView(const Scene& scene);

/// Reports on the named objects, or on all if there are no names, in scene order. If it fails, the
/// listener has been told nothing.
std::optional<Error> report(const Scene& scene, const std::vector<std::string>& names,
                            ReportListener& listener);

} // namespace chalkline
