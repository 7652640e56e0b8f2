#include "app/files/table_cells.h"

#include "app/files/text_input.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

std::string withoutAll(std::string text, std::string_view part) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos;)
        text.erase(at, part.size());
    return text;
}

std::string trimmedCell(std::string_view cell) {
    return QString::fromUtf8(cell).remove(QChar(0x200B)).trimmed().toStdString();
}

/// Without what spreadsheets and typists put round and into numbers, apart from "." and ",".
std::string bareNumber(std::string_view cell) {
    if (cell.find_first_not_of("0123456789.,-+eE") == std::string_view::npos)
        return std::string(cell);
    static const QRegularExpression wrapped(R"re(^(?:'|=")([^"]*)"?$)re");
    static const QRegularExpression spaced(
        R"(^[-+]?\d{1,3}([ '’\x{A0}\x{202F}\x{2009}]\d{3})+([.,]\d+)?$)");
    static const QRegularExpression gap(R"([ '’\x{A0}\x{202F}\x{2009}])");
    QString text =
        QString::fromUtf8(cell).replace(wrapped, "\\1").replace(u'−', '-').replace(u'–', '-');
    return (text.contains(spaced) ? text.remove(gap) : text).toStdString();
}

/// The number, if `mark` is its decimal mark and the other one groups thousands.
std::optional<double> numberWith(std::string text, char mark) {
    const char other = mark == '.' ? ',' : '.';
    if (text.find(other) != std::string::npos) {
        static const QRegularExpression commas(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
        static const QRegularExpression points(R"(^[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*)?$)");
        if (!QString::fromStdString(text).contains(mark == '.' ? commas : points))
            return std::nullopt;
        text = withoutAll(text, std::string(1, other));
    }
    std::replace(text.begin(), text.end(), ',', '.');
    if (const std::size_t slash = text.find('/'); slash != std::string::npos) {
        const auto top = parseNumber(text.substr(0, slash));
        const auto bottom = parseNumber(text.substr(slash + 1));
        return top && bottom && *bottom != 0 ? std::optional(*top / *bottom) : std::nullopt;
    }
    return parseNumber(text);
}

} // namespace

bool looksNumeric(std::string_view cell) {
    const std::string text = bareNumber(cell);
    return numberWith(text, '.') || numberWith(text, ',');
}

void DecimalHabit::learnFrom(std::string_view cell) {
    if (cell.find_first_of(m_hasPoint ? "," : ".,") == std::string_view::npos)
        return;
    const std::string text = bareNumber(cell);
    const bool withPoint = numberWith(text, '.').has_value();
    const bool withComma = numberWith(text, ',').has_value();
    m_hasPoint = m_hasPoint || (withPoint && !withComma);
    m_hasComma = m_hasComma || (withComma && !withPoint);
}

double DecimalHabit::read(std::string_view cell, std::size_t line) const {
    const auto fail = [&](const std::string& cause) {
        return ReadFailure{{sentence("line {0}", std::to_string(line)), cause}};
    };
    const std::string text = bareNumber(cell);
    std::optional<double> value = numberWith(text, '.');
    if (m_hasComma || text.find(',') != std::string::npos) {
        const std::optional<double> other = numberWith(text, ',');
        if (value && other && value != other && m_hasPoint == m_hasComma)
            throw fail(sentence("\"{0}\" could be {1} or {2}; write it without a mark between the "
                                "thousands, or with more or fewer decimals",
                                cell, shortestText(*other), shortestText(*value)));
        if (other && (!value || m_hasComma))
            value = other;
    }
    if (!value)
        throw fail(cell.empty() ? "a coordinate is missing"
                                : sentence("\"{0}\" is not a number", cell));
    if (const auto problem = coordinateProblem(*value))
        throw fail(*problem);
    return *value;
}

RowReader::RowReader(std::string_view text) : RowReader(text, ',') {
    // The separator that makes the most rows of numbers, and then the fewest cells of anything
    // else.
    constexpr int rowsToTry = 60;
    std::optional<std::pair<int, int>> best;
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        RowReader trial(text, separator);
        std::pair score{0, 0};
        TableRow row;
        for (int i = 0; i < rowsToTry && trial.next(row); ++i) {
            const auto numbers =
                static_cast<int>(std::count_if(row.cells.begin(), row.cells.end(), looksNumeric));
            const auto isWord = [](const std::string& cell) {
                return !cell.empty() && !looksNumeric(cell);
            };
            if (numbers >= 2)
                score = {score.first + 1,
                         score.second - static_cast<int>(std::count_if(row.cells.begin(),
                                                                       row.cells.end(), isWord))};
        }
        if (!best || score > *best) {
            best = score;
            m_separator = separator;
        }
    }
}

std::string RowReader::takeCell() {
    const std::string_view blanks = m_separator == '\t' ? " " : " \t";
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(blanks), m_rest.size()));
    std::string quoted;
    if (m_rest.starts_with('"')) {
        // A doubled quote stands for one. A quote that is never closed is only a character.
        std::size_t close = m_rest.find('"', 1);
        while (close != std::string_view::npos && m_rest.substr(close + 1).starts_with('"'))
            close = m_rest.find('"', close + 2);
        if (close != std::string_view::npos) {
            quoted = QByteArray(m_rest.data() + 1, static_cast<qsizetype>(close) - 1)
                         .replace("\"\"", "\"")
                         .toStdString();
            m_line += static_cast<std::size_t>(std::count(quoted.begin(), quoted.end(), '\n'));
            m_rest.remove_prefix(close + 1);
        }
    }
    const std::array stops{m_separator, '\n', m_separator == ' ' ? '\t' : '\n'};
    const std::size_t end =
        std::min(m_rest.find_first_of({stops.data(), stops.size()}), m_rest.size());
    quoted += m_rest.substr(0, end);
    m_rest.remove_prefix(end);
    const auto isPlain = [](char c) { return c > ' '; };
    return quoted.empty() || (isPlain(quoted.front()) && isPlain(quoted.back()))
               ? quoted
               : trimmedCell(quoted);
}

/// Reads a line that holds nothing but pairs in brackets, each perhaps with a name before it.
bool RowReader::takePairs() {
    const std::string_view line = m_rest.substr(0, m_rest.find('\n'));
    if (line.find_first_of("([") == std::string_view::npos)
        return false;
    static const QRegularExpression pair(
        R"(\G[\s,;"\[]*([^()\[\]]*?)[\s,;:="]*[(\[]\s*(?|([^()\[\];|]+?)\s*[;|]\s*([^()\[\];|]+?)|)"
        R"((\S+?),\s+([^()\[\]\s]+?)|([^()\[\],]+?)\s*,([^()\[\],]+?)|([^()\[\]\s]+)\s+([^()\[\]\s]+?))\s*[)\]][\s,;."\]]*)");
    const QString text = QString::fromUtf8(line);
    std::vector<TableRow> rows;
    qsizetype end = 0;
    for (const auto& match : pair.globalMatch(text)) {
        rows.push_back({m_line,
                        {match.captured(1).toStdString(), match.captured(2).toStdString(),
                         match.captured(3).trimmed().toStdString()}});
        end = match.capturedEnd();
    }
    if (end < text.size() || !(looksNumeric(rows[0].cells[1]) || looksNumeric(rows[0].cells[2])))
        return false;
    m_waiting.assign(rows.rbegin(), rows.rend());
    m_rest.remove_prefix(std::min(line.size() + 1, m_rest.size()));
    return true;
}

bool RowReader::next(TableRow& row) {
    while (m_waiting.empty() && !m_rest.empty()) {
        row.line = ++m_line;
        const bool isNote = m_rest.starts_with("# ") || m_rest.starts_with("//") ||
                            m_rest.starts_with("```") || m_rest.starts_with("sep=") ||
                            m_rest.starts_with("|-") || m_rest.starts_with("| --");
        if (isNote) {
            m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size() - 1) + 1);
            continue;
        }
        if (takePairs())
            break;
        row.cells.clear();
        for (bool isEnd = false; !isEnd;) {
            row.cells.push_back(takeCell());
            isEnd = m_rest.empty() || m_rest.front() == '\n';
            m_rest.remove_prefix(m_rest.empty() ? 0 : 1);
        }
        while (!row.cells.empty() && row.cells.back().empty())
            row.cells.pop_back();
        if (!row.cells.empty())
            return true;
    }
    if (m_waiting.empty())
        return false;
    row = std::move(m_waiting.back());
    m_waiting.pop_back();
    return true;
}

} // namespace chalkline
