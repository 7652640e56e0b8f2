#include "app/cli/columns.h"
#include "app/cli/command.h"
#include "core/text/words.h"
#include "core/topics/report.h"

#include <QCommandLineParser>

#include <functional>
#include <iostream>

namespace chalkline {

namespace {

/// For people, in the panels' own words.
class TextReport {
public:
    explicit TextReport(bool isOnlyValues) : m_isOnlyValues(isOnlyValues) {}

    void print(const ReportList& list, const Findings& entry) {
        if (list.repeats(entry) && !m_isOnlyValues)
            return;
        constexpr std::size_t labelWidth = 17;
        const Passage passage = entry.passage();
        std::cout << (m_isEmpty ? "" : "\n") << passage.heading << '\n';
        m_isEmpty = false;
        for (const auto& [label, value] : passage.rows)
            std::cout << "  " << padded(label, labelWidth) << ' ' << value << '\n';
        for (const std::string& remark : passage.remarks)
            std::cout << "  " << remark << '\n';
    }

    void finish() const {
        if (m_isEmpty)
            std::cout << tr("Nothing to report: that takes a vector, a formula, a ray, two "
                            "segments, or a point and a polygon.")
                      << '\n';
    }

private:
    bool m_isOnlyValues;
    bool m_isEmpty = true;
};

/// One entry to a line.
class JsonReport {
public:
    explicit JsonReport(bool isOnlyValues)
        : m_whenEmpty(isOnlyValues ? "{\"values\": []}\n" : "{}\n") {}

    void print(const ReportList& list, const Findings& entry) {
        if (list.key == m_openList)
            std::cout << ',';
        else
            std::cout << (m_openList.empty() ? "{" : "\n  ],") << "\n  \"" << list.key << "\": [";
        m_openList = list.key;
        std::cout << "\n    " << json::write(entry.fields());
    }

    void finish() const { std::cout << (m_openList.empty() ? m_whenEmpty : "\n  ]\n}\n"); }

private:
    const char* m_whenEmpty;
    std::string_view m_openList;
};

template <class Printer>
ExitStatus printReport(const Scene& scene, const QStringList& words, bool isOnlyValues) {
    Printer printer(isOnlyValues);
    if (const auto error = reportFindings(scene, toStdStrings(words.mid(1)),
                                          std::bind_front(&Printer::print, &printer),
                                          isOnlyValues ? valuesListKey : ""))
        return failure(words[0], *error);
    printer.finish();
    return ExitStatus::Done;
}

ExitStatus runReport(const QCommandLineParser& arguments) {
    const QStringList words = arguments.positionalArguments();
    if (words.isEmpty())
        return wrongUsage(tr("report takes a file"), reportCommand().usage);
    const auto scene = loadOrExplain(words[0], arguments);
    if (!scene)
        return ExitStatus::Failed;
    if (arguments.isSet("json"))
        return printReport<JsonReport>(*scene, words, arguments.isSet("values"));
    return printReport<TextReport>(*scene, words, arguments.isSet("values"));
}

} // namespace

Command reportCommand() {
    return {.name = "report",
            .usage = "report FILE [NAME...] [--set LINE]... [--values] [--json]",
            .summary = tr("Prints what the panels show, for the named objects or for all."),
            .flags = {"json", "values"},
            .options = {"as"},
            .lists = {"set"},
            .run = runReport};
}

} // namespace chalkline
