#include "app/cli/text_report.h"

#include "app/cli/columns.h"
#include "core/numbers/sentence.h"
#include "core/teaching/containment_text.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/object_text.h"
#include "core/teaching/ray_text.h"
#include "core/teaching/vector_text.h"

#include <ostream>

namespace chalkline {

void TextReport::vector(const Object& vector, const VectorMeasures& /*measures*/) {
    heading(sentence("Vector {0}", vector.name));
    for (const Row& line : vectorRows(Operand(vector), m_notation))
        row(line.label, plainText(line.forms.front()));
}

void TextReport::pair(const Object& a, const Object& b, const PairMeasures& /*measures*/) {
    heading(sentence("Vectors {0} and {1}", a.name, b.name));
    for (const Row& line : pairRows(Operand(a), Operand(b), m_notation))
        row(line.label, plainText(line.forms.front()));
}

void TextReport::formula(const Object& formula) {
    heading(sentence("Formula {0} = {1}", formula.name, formula.as<Formula>()->expression));
    remark(valueSentence(formula, m_notation));
}

void TextReport::containment(const Object& point, const Object& polygon,
                             const Containment& result) {
    heading(sentence("Is {0} inside {1}?", point.name, polygon.name));
    for (const ContainmentMethod method : allContainmentMethods) {
        const Verdict verdict = verdictOf(method, result, m_notation);
        row(titleOf(method), sentence("{0} ({1})", locationWord(verdict.location), verdict.reason));
    }
    const Comparison comparison = compareVerdicts(result, point.name, polygon.name);
    remark(comparison.headline);
    remark(comparison.detail);
}

void TextReport::ray(const Object& ray, const RayCells& cells) {
    heading(sentence("Cells of {0}", ray.name));
    for (const CellMethod method : allCellMethods) {
        std::string list = counted(cells[method].size(), "cell:", "cells:");
        for (const Cell cell : cells[method])
            list += " " + cellText(cell);
        row(titleOf(method), list);
    }
    remark(compareCells(cells, differingCells(cells)));
}

void TextReport::hits(const Object& ray, const Object& polygon, const RayHits& hits) {
    heading(sentence("Where does {0} hit {1}?", ray.name, polygon.name));
    for (const CellMethod method : allCellMethods)
        row(titleOf(method), cellHitText(hits.cell[method], m_cellSize));
    remark(trueHitText(hits.exact, ray.name, polygon.name));
}

void TextReport::intersection(const Object& a, const Object& b, const Intersection& /*result*/) {
    heading(sentence("Where do {0} and {1} meet?", a.name, b.name));
    for (const auto method : {IntersectionMethod::SlopeIntercept, IntersectionMethod::Parametric}) {
        const auto lines = intersectionCard(method, a, b).lines;
        row(titleOf(method),
            sentence("{0}; {1}; {2}; {3}", lines[0], lines[1], lines[2], lines[3]));
    }
    remark(describeIntersection(a, b));
}

void TextReport::finish() {
    if (m_isEmpty)
        m_out << "Nothing to report: that takes a vector, a formula, a ray, two segments, or a "
                 "point and a polygon.\n";
}

void TextReport::heading(const std::string& text) {
    m_out << (m_isEmpty ? "" : "\n") << text << '\n';
    m_isEmpty = false;
}

void TextReport::row(std::string_view label, const std::string& value) {
    constexpr std::size_t labelWidth = 17;
    m_out << "  " << padded(label, labelWidth) << ' ' << value << '\n';
}

void TextReport::remark(const std::string& text) {
    m_out << "  " << text << '\n';
}

} // namespace chalkline
