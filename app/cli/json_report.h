#pragma once

#include "core/format/json.h"
#include "core/analysis/report.h"

#include <iosfwd>

namespace chalkline {

/// Prints `report --json`, one entry to a line.
class JsonReport : public ReportListener {
public:
    explicit JsonReport(std::ostream& out) : m_out(out) {}

    void vector(const Object& vector, const VectorMeasures& measures) override;
    void pair(const Object& a, const Object& b, const PairMeasures& measures) override;
    void formula(const Object& formula) override;
    void containment(const Object& point, const Object& polygon,
                     const Containment& result) override;
    void ray(const Object& ray, const RayCells& cells) override;
    void hits(const Object& ray, const Object& polygon, const RayHits& hits) override;
    void intersection(const Object& a, const Object& b, const Intersection& result) override;
    void finish();

private:
    void print(std::string_view list, const json::Value& entry);

    std::ostream& m_out;
    std::string_view m_openList;
};

} // namespace chalkline
