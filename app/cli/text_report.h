#pragma once

#include "core/analysis/report.h"
#include "core/teaching/notation.h"

#include <iosfwd>

namespace chalkline {

/// Prints `report` for people, in the panels' own words.
class TextReport : public ReportListener {
public:
    TextReport(std::ostream& out, const Settings& settings)
        : m_out(out), m_notation{.yAxis = settings.yAxis}, m_cellSize(settings.cellSize) {}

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
    void heading(const std::string& text);
    void row(std::string_view label, const std::string& value);
    void remark(const std::string& text);

    std::ostream& m_out;
    Notation m_notation;
    double m_cellSize;
    bool m_isEmpty = true;
};

} // namespace chalkline
