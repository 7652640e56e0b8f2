#include "app/files/tables/cell_numbers.h"

#include "app/files/tables/grid.h"
#include "core/formula/scene_formulas.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

std::string withoutAll(std::string text, std::string_view part) {
    for (std::size_t at = 0; (at = text.find(part, at)) != std::string::npos;)
        text.erase(at, part.size());
    return text;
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
    if (cell.find_first_of("0123456789") == std::string_view::npos)
        return false;
    const std::string text = bareNumber(cell);
    return numberWith(text, '.') || numberWith(text, ',');
}

Measure measureIn(std::string_view cell) {
    static const QRegularExpression pattern(R"(^(.*[\d.])\s*([°º˚]|\pL[\pL/]{0,6}[²³]?)$)");
    if (cell.empty() || std::isdigit(static_cast<unsigned char>(cell.back())) != 0)
        return {std::string(cell), {}};
    const auto match = pattern.match(QString::fromUtf8(cell));
    const std::string number = match.captured(1).toStdString();
    if (!looksNumeric(number))
        return {std::string(cell), {}};
    return {number, match.captured(2).replace(u'º', u'°').replace(u'˚', u'°').toStdString()};
}

std::optional<double> compassBearing(std::string_view cell) {
    static const QStringList points =
        QString("N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW").split(' ');
    static const QRegularExpression quadrant(R"(^([NS]) *(\d+(?:\.\d+)?) *°? *([EW])$)");
    const QString text = QString::fromUtf8(cell).toUpper();
    if (const qsizetype point = points.indexOf(text); point >= 0)
        return 22.5 * static_cast<double>(point);
    const auto match = quadrant.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const double fromAxis = match.captured(2).toDouble();
    return (match.captured(1) == "N" ? fromAxis : 180 - fromAxis) *
           (match.captured(3) == "E" ? 1 : -1);
}

std::optional<double> angleWithPi(std::string_view cell) {
    if (cell.find("π") == std::string_view::npos && cell.find("pi") == std::string_view::npos)
        return std::nullopt;
    const Quantity value = evaluateIn({}, parseExpression(std::string(cell))).value;
    const auto* angle = std::get_if<Number>(&value);
    return angle ? std::optional(angle->degrees().toDouble()) : std::nullopt;
}

bool looksMeasured(std::string_view cell) {
    const bool hasDigit = cell.find_first_of("0123456789") != std::string_view::npos;
    return (hasDigit && (looksNumeric(measureIn(cell).number) || compassBearing(cell))) ||
           angleWithPi(cell);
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
    const std::string text = bareNumber(cell);
    std::optional<double> value = numberWith(text, '.');
    if (m_hasComma || text.find(',') != std::string::npos) {
        const std::optional<double> other = numberWith(text, ',');
        if (value && other && value != other && m_hasPoint == m_hasComma)
            failOnLine(
                line,
                sentence(tr("\"{0}\" could be {1} or {2}; write it without a mark between the "
                            "thousands, or with more or fewer decimals"),
                         cell, shortestText(*other), shortestText(*value)));
        if (other && (!value || m_hasComma))
            value = other;
    }
    if (!value)
        failOnLine(line, cell.empty() ? tr("a coordinate is missing")
                                      : sentence(tr("\"{0}\" is not a number"), cell));
    if (const auto problem = coordinateProblem(*value))
        failOnLine(line, *problem);
    return *value;
}

} // namespace chalkline
