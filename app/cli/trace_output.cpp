#include "app/cli/trace_output.h"

#include "app/cli/columns.h"
#include "core/numbers/overloaded.h"
#include "core/numbers/sentence.h"
#include "core/topics/result_json.h"

#include <iomanip>
#include <ostream>

namespace chalkline {

namespace {

std::vector<std::string> rowOf(std::size_t index, const Step& step) {
    std::vector<std::string> row{std::to_string(index), std::to_string(step.line)};
    for (const Value& value : shownValues(step))
        row.push_back(value.text);
    row.push_back(step.text);
    return row;
}

/// For a variable or an answer.
template <class Variant>
json::Value variantJson(const Variant& value) {
    return std::visit(Overloaded{[](std::monostate) { return json::Value{}; },
                                 [](double number) { return json::number(number); },
                                 [](const std::string& word) { return json::string(word); },
                                 [](const Normals& normals) -> json::Value {
                                     return json::Object()
                                         .add("leftNormal", toJson(normals.left))
                                         .add("rightNormal", toJson(normals.right));
                                 },
                                 [](const auto& other) { return toJson(other); }},
                      value);
}

json::Value valueJson(const Value& value) {
    return value.items ? json::list(*value.items, variantJson<Value::Datum>)
                       : variantJson(value.datum);
}

json::Value answerJson(const Outcome& outcome) {
    if (outcome.result)
        return *outcome.result;
    return outcome.value ? valueJson(*outcome.value) : variantJson(outcome.answer);
}

json::Value stepJson(const Step& step) {
    json::Object values;
    for (const Value& value : step.values)
        values.add(value.name, valueJson(value));
    return json::Object()
        .add("line", json::number(step.line))
        .add("text", json::string(step.text))
        .add("values", values);
}

json::Value workJson(const Work& work) {
    const auto count = [](std::size_t value) {
        return json::whole(static_cast<std::int64_t>(value));
    };
    return json::Object()
        .add("edges", count(work.edges))
        .add("cells", count(work.cells))
        .add("multiplications", count(work.multiplications))
        .add("divisions", count(work.divisions))
        .add("trigCalls", count(work.trigCalls))
        .add("roots", count(work.roots))
        .add("frames", count(work.frames))
        .add("turns", count(work.turns))
        .add("sorted", count(work.sorted))
        .add("axes", count(work.axes))
        .add("supports", count(work.supports))
        .add("circles", count(work.circles))
        .add("centres", count(work.centres));
}

} // namespace

void printTraceTable(std::ostream& out, const Algorithm& algorithm, const Trace& trace) {
    constexpr std::size_t rowsToMeasure = 500;
    out << translated(algorithm.title) << "\n\n";
    for (std::size_t i = 0; i < algorithm.pseudocode.size(); ++i)
        out << std::setw(3) << i + 1 << "  " << translated(algorithm.pseudocode[i]) << '\n';

    std::vector<std::string> heading{tr("Step"), trAs("of code", "Line")};
    for (const Value& value : shownValues(trace.step(0)))
        heading.push_back(value.title());
    heading.emplace_back(tr("What happens"));
    Columns columns;
    columns.measure(heading);
    columns.measure({std::to_string(trace.size())});
    for (std::size_t i = 0; i < std::min(trace.size(), rowsToMeasure); ++i)
        columns.measure(rowOf(i, trace.step(i)));

    out << '\n' << columns.line(heading) << '\n';
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const std::vector<std::string> row = rowOf(i, trace.step(i));
        columns.measure(row);
        out << columns.line(row) << '\n';
    }
    out << '\n'
        << sentence(tr("Result: {0}"), trace.outcome().verdict) << '\n'
        << sentence(tr("Work: {0}"), workText(trace.outcome().work)) << '\n';
}

void printTraceJson(std::ostream& out, const Algorithm& algorithm, const Trace& trace) {
    out << "{\n  \"algorithm\": " << json::write(json::string(algorithm.id))
        << ",\n  \"pseudocode\": "
        << json::write(json::list(algorithm.pseudocode, json::string, json::Layout::Lines), 1)
        << ",\n  \"steps\": [";
    for (std::size_t i = 0; i < trace.size(); ++i)
        out << (i == 0 ? "\n    " : ",\n    ") << json::write(stepJson(trace.step(i)));
    out << "\n  ],\n  \"result\": " << json::write(answerJson(trace.outcome()))
        << ",\n  \"work\": " << json::write(workJson(trace.outcome().work)) << "\n}\n";
}

} // namespace chalkline
