#include "app/export/writers.h"
#include "core/analysis/report.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/overloaded.h"
#include "core/teaching/containment_text.h"
#include "core/teaching/intersection_text.h"
#include "core/teaching/ray_text.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

/// Whether a spreadsheet would take this text for a formula, a number or a date.
bool wouldBeConverted(const QString& text) {
    static const QRegularExpression pattern(
        R"(^ *([-=+@\t\r\n]|[( .,]*\d[-\d .,/:%()]*([eE][-+]?\d+ *)?$))");
    return pattern.match(text).hasMatch();
}

/// Rows as spreadsheets want them: UTF-8 with a byte-order mark, CRLF, and numbers in ASCII.
class CsvTable {
public:
    explicit CsvTable(bool usesDecimalComma) : m_separator(usesDecimalComma ? ';' : ',') {}

    /// Text that could be taken for a formula, a number or a date gets an apostrophe in front.
    CsvTable& text(std::string_view value) {
        QByteArray cell(value.data(), std::ssize(value));
        if (wouldBeConverted(QString::fromUtf8(cell)))
            cell.prepend('\'');
        if (value.find_first_of(",;\"\t\r\n") != std::string_view::npos)
            cell = '"' + cell.replace('"', "\"\"") + '"';
        return add(cell);
    }

    CsvTable& number(std::optional<double> value) {
        QByteArray cell = value && std::isfinite(*value)
                              ? QByteArray::fromStdString(shortestText(*value))
                              : QByteArray();
        return add(m_separator == ';' ? cell.replace('.', ',') : cell);
    }

    CsvTable& pair(std::optional<Vec2> v) {
        return v ? number(v->x).number(v->y) : number({}).number({});
    }

    void endRow() {
        m_bytes.chop(1);
        m_bytes += "\r\n";
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    CsvTable& add(const QByteArray& cell) {
        m_bytes.append(cell).append(m_separator);
        return *this;
    }

    char m_separator;
    QByteArray m_bytes = "\xEF\xBB\xBF";
};

/// One row for each result.
class CsvReport : public ReportListener {
public:
    explicit CsvReport(CsvTable& table) : m_table(table) {
        for (const char* title : {"Object", "With", "Quantity", "Number", "x", "y", "Words"})
            m_table.text(title);
        m_table.endRow();
    }

    void vector(const Object& vector, const VectorMeasures& measures) override {
        about(vector.name);
        addVector("components", measures.components);
        addRow("magnitude", measures.magnitude.toDouble());
        addAngle("direction", measures.direction);
        addVector("unit vector", measures.unit);
        addVector("left normal", measures.leftNormal);
        addVector("right normal", measures.rightNormal);
    }

    void pair(const Object& a, const Object& b, const PairMeasures& measures) override {
        about(a.name, b.name);
        addVector("sum", measures.sum);
        addVector("difference", measures.difference);
        addRow("dot product", measures.dot.toDouble());
        addRow("cross product", measures.cross.toDouble());
        addAngle("angle between", measures.angleBetween);
        addAngle("signed angle", measures.signedAngle);
        addVector("projection", measures.projection);
    }

    void formula(const Object& formula) override {
        about(formula.name);
        std::visit(
            Overloaded{
                [&](const Number& number) { addRow("value", number.value.toDouble()); },
                [&](const RealVec2& vector) { addVector("value", vector); },
                [&](const Undefined& undefined) { addRow("value", {}, {}, undefined.reason); }},
            formula.as<Formula>()->worked.value);
    }

    void containment(const Object& point, const Object& polygon,
                     const Containment& result) override {
        about(point.name, polygon.name);
        const auto add = [&](std::string_view quantity, Location location, int count) {
            addRow(quantity,
                   location == Location::Boundary ? std::nullopt : std::optional<double>(count), {},
                   locationWord(location));
        };
        add("crossing number", result.crossing.location, result.crossing.count);
        add("winding number", result.winding.location, result.winding.number);
        addRow(result.convex.applies() ? "convex test" : "convex test (does not apply)", {}, {},
               locationWord(result.convex.location));
    }

    void ray(const Object& ray, const RayCells& cells) override {
        about(ray.name);
        for (const CellMethod method : allCellMethods)
            for (double number = 0; const Cell cell : cells[method])
                addRow(std::string(titleOf(method)) + " cell", ++number, centreOf(cell, 1));
    }

    void hits(const Object& ray, const Object& polygon, const RayHits& hits) override {
        about(ray.name, polygon.name);
        for (const CellMethod method : allCellMethods) {
            const auto& cell = hits.cell[method];
            addRow(std::string(titleOf(method)) + " hit", {},
                   cell ? std::optional(centreOf(*cell, 1)) : std::nullopt, cell ? "" : "no hit");
        }
        if (hits.exact)
            addRow("true hit", hits.exact->t.toDouble(), rounded(hits.exact->at));
        else
            addRow("true hit", {}, {}, "no hit");
    }

    void intersection(const Object& a, const Object& b, const Intersection& result) override {
        about(a.name, b.name);
        const bool isPoint = result.kind == Intersection::Kind::Point;
        addRow("intersection", {},
               isPoint ? std::optional(rounded(result.shared.from)) : std::nullopt,
               verdictOf(result));
    }

private:
    void about(const std::string& first, const std::string& second = {}) {
        m_names = {first, second};
    }

    void addRow(std::string_view quantity, std::optional<double> number, std::optional<Vec2> v = {},
                std::string_view words = {}) {
        m_table.text(m_names.first)
            .text(m_names.second)
            .text(quantity)
            .number(number)
            .pair(v)
            .text(words)
            .endRow();
    }

    void addVector(std::string_view quantity, const std::optional<RealVec2>& v) {
        addRow(quantity, {}, v ? std::optional(rounded(*v)) : std::nullopt, v ? "" : "undefined");
    }

    void addAngle(std::string_view quantity, std::optional<Angle> angle) {
        addRow(quantity, angle ? std::optional(angle->degrees()) : std::nullopt, {},
               angle ? "degrees" : "undefined");
    }

    CsvTable& m_table;
    std::pair<std::string, std::string> m_names;
};

/// A variable that is ever a pair gets two columns.
std::optional<Error> addSteps(CsvTable& table, const StepsContent& steps, const ExportJob& job) {
    const auto range = rangeOf(steps, limits::exportedRows);
    if (!range)
        return range.error();
    const std::size_t count = range->last - range->first + 1;
    const std::vector<Value> variables = steps.trace->step(0).values;
    std::vector<bool> isPair(variables.size());
    for (std::size_t i = 0; i < count; ++i) {
        if (auto cancelled = job.checkProgress(i, 2 * count))
            return cancelled;
        for (std::size_t k = 0; const Value& value : steps.trace->step(range->first + i).values)
            if (++k; std::holds_alternative<Vec2>(value.datum))
                isPair[k - 1] = true;
    }

    table.text("Step").text("Line");
    for (std::size_t k = 0; k < variables.size(); ++k)
        isPair[k] ? table.text(variables[k].name + " x").text(variables[k].name + " y")
                  : table.text(variables[k].name);
    table.text("What happens").endRow();
    for (std::size_t i = 0; i < count; ++i) {
        if (auto cancelled = job.checkProgress(count + i, 2 * count))
            return cancelled;
        const Step step = steps.trace->step(range->first + i);
        table.number(static_cast<double>(range->first + i)).number(step.line);
        for (std::size_t k = 0; k < variables.size(); ++k) {
            const Value::Datum& datum = step.values[k].datum;
            std::visit(Overloaded{[&](std::monostate) { table.number({}); },
                                  [&](double number) { table.number(number); },
                                  [&](Vec2 v) { table.pair(v); },
                                  [&](const std::string& word) { table.text(word); }},
                       datum);
            if (isPair[k] && !std::holds_alternative<Vec2>(datum))
                table.number({});
        }
        table.text(step.text).endRow();
    }
    return std::nullopt;
}

} // namespace

Result<QByteArray> writeCsv(const ExportJob& job, const Pages* /*pages*/) {
    CsvTable table(job.usesDecimalComma);
    std::optional<Error> error;
    if (const auto* steps = std::get_if<StepsContent>(&job.content)) {
        error = addSteps(table, *steps, job);
    } else if (std::holds_alternative<RunContent>(job.content)) {
        error = {{}, "a table holds the report or a trace, not a run"};
    } else {
        std::vector<std::string> names;
        if (job.options.extent == PageOptions::Extent::Selection)
            for (const ObjectId id : job.exhibit.selection)
                names.push_back(job.exhibit.scene.find(id)->name);
        CsvReport listener(table);
        error = report(job.exhibit.scene, names, listener);
    }
    if (error)
        return *error;
    return table.bytes();
}

} // namespace chalkline
