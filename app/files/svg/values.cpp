#include "app/files/svg/values.h"

#include "core/geometry/angle.h"

#include <QRegularExpression>

#include <algorithm>

namespace chalkline::svg {
namespace {

std::optional<double> degreesOf(const QString& text) {
    static const QHash<QString, double> units{
        {"", 1}, {"deg", 1}, {"grad", 0.9}, {"turn", 360}, {"rad", 180 / std::numbers::pi}};
    Scanner scanner(text);
    const auto number = scanner.number();
    const QString unit = scanner.unit();
    return number && units.contains(unit) ? std::optional(*number * units[unit]) : std::nullopt;
}

/// The numbers between a function's brackets, each with its unit.
QStringList argumentsIn(const QString& text) {
    static const QRegularExpression item(
        R"([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[a-z%]*|[^\s,/]+)");
    QStringList arguments;
    for (const auto& match : item.globalMatch(text))
        arguments.append(match.captured());
    return arguments;
}

std::optional<QTransform> stepOf(const QString& name, const QStringList& arguments,
                                 const Scale& scale) {
    std::vector<double> n;
    for (const QString& argument : arguments) {
        const bool isAngle = name.startsWith("skew") || (name == "rotate" && n.empty());
        const bool isDown = name == "translatey" || n.size() == 1;
        const auto value =
            isAngle ? degreesOf(argument)
                    : lengthOf(argument, name.startsWith("scale") ? Scale{{1, 1}} : scale,
                               isDown ? Scale::Axis::Down : Scale::Axis::Across);
        if (!value)
            return std::nullopt;
        n.push_back(*value);
    }
    const auto is = [&](const char* wanted, std::initializer_list<std::size_t> counts) {
        return name == wanted && std::find(counts.begin(), counts.end(), n.size()) != counts.end();
    };
    const Vec2 turn = Angle::fromDegrees(n.empty() ? 0 : n[0]).unitVector();
    if (is("matrix", {6}))
        return QTransform(n[0], n[1], n[2], n[3], n[4], n[5]);
    if (is("translate", {1, 2}) || is("translatex", {1}))
        return QTransform::fromTranslate(n[0], n.size() == 2 ? n[1] : 0);
    if (is("translatey", {1}))
        return QTransform::fromTranslate(0, n[0]);
    if (is("scale", {1, 2}))
        return QTransform::fromScale(n[0], n.back());
    if (is("scalex", {1}) || is("scaley", {1}))
        return name == "scalex" ? QTransform::fromScale(n[0], 1) : QTransform::fromScale(1, n[0]);
    if (is("skewx", {1}) || is("skewy", {1}))
        return name == "skewx" ? QTransform(1, 0, turn.y / turn.x, 1, 0, 0)
                               : QTransform(1, turn.y / turn.x, 0, 1, 0, 0);
    if (!is("rotate", {1, 3}))
        return std::nullopt;
    n.resize(3);
    return QTransform::fromTranslate(-n[1], -n[2]) *
           QTransform(turn.x, turn.y, -turn.y, turn.x, n[1], n[2]);
}

std::optional<QColor> colourOfFunction(bool isHsl, const QStringList& arguments) {
    if (arguments.size() != 3 && arguments.size() != 4)
        return std::nullopt;
    std::array<float, 4> parts{0, 0, 0, 1};
    for (std::size_t i = 0; const QString& argument : arguments) {
        const double whole = i == 3 ? 1 : isHsl ? 100 : 255;
        const auto value = isHsl && i == 0
                               ? degreesOf(argument)
                               : lengthOf(argument, {{whole, whole}}, Scale::Axis::Across);
        if (!value)
            return std::nullopt;
        const double part =
            isHsl && i == 0 ? *value / 360 - std::floor(*value / 360) : *value / whole;
        parts.at(i++) = static_cast<float>(std::clamp(part, 0.0, 1.0));
    }
    return (isHsl ? QColor::fromHslF : QColor::fromRgbF)(parts[0], parts[1], parts[2], parts[3]);
}

} // namespace

QChar Scanner::peek() {
    while (!m_rest.isEmpty() && (m_rest.front().isSpace() || m_rest.front() == ','))
        skip();
    return m_rest.isEmpty() ? QChar() : m_rest.front();
}

std::optional<double> Scanner::number() {
    peek();
    qsizetype end = 0;
    const auto take = [&](QStringView characters) {
        const bool found = end < m_rest.size() && characters.contains(m_rest[end]);
        end += found ? 1 : 0;
        return found;
    };
    const auto takeDigits = [&] {
        const qsizetype start = end;
        while (take(u"0123456789")) {
        }
        return end > start;
    };
    take(u"+-");
    takeDigits();
    if (take(u"."))
        takeDigits();
    if (const qsizetype mantissa = end; take(u"eE") && (take(u"+-"), !takeDigits()))
        end = mantissa; // It is the e of "em".
    bool isNumber = false;
    const double value = m_rest.left(end).toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    m_rest = m_rest.mid(end);
    return value;
}

std::optional<double> Scanner::flag() {
    const QChar digit = peek();
    if (digit != '0' && digit != '1')
        return std::nullopt;
    skip();
    return digit.digitValue();
}

QString Scanner::unit() {
    QString unit;
    for (; !m_rest.isEmpty() && (m_rest.front().isLetter() || m_rest.front() == '%'); skip())
        unit += m_rest.front().toLower();
    return unit;
}

std::optional<double> lengthOf(const QString& text, const Scale& scale, Scale::Axis axis) {
    static const QHash<QString, double> absolute{
        {"in", 96},        {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"q", 96 / 101.6},
        {"pt", 96.0 / 72}, {"pc", 16},        {"rem", 16}};
    Scanner scanner(text);
    const auto number = scanner.number();
    const QString unit = scanner.unit();
    if (!number || !scanner.peek().isNull())
        return std::nullopt;
    if (unit.isEmpty() || unit == "px")
        return number;
    const double whole = axis == Scale::Axis::Across ? scale.viewport.x
                         : axis == Scale::Axis::Down ? scale.viewport.y
                                                     : length(scale.viewport) / std::numbers::sqrt2;
    const double factor = unit == "%"    ? whole / 100
                          : unit == "em" ? scale.fontSize
                          : unit == "ex" ? scale.fontSize / 2
                                         : absolute.value(unit, NAN);
    const double value = *number * factor;
    return std::isfinite(value) ? std::optional(roundedTo(12, value, value)) : std::nullopt;
}

std::optional<double> fractionOf(const QString& text) {
    return lengthOf(text, {{1, 1}}, Scale::Axis::Across);
}

std::optional<QColor> colourOf(const QString& text) {
    static const QRegularExpression function(R"(^(rgb|hsl)a?\((.*)\)$)");
    QString name = text.section(" icc-color", 0, 0).trimmed().toLower();
    if (const auto match = function.match(name); match.hasMatch())
        return colourOfFunction(match.captured(1) == "hsl", argumentsIn(match.captured(2)));
    // CSS has the opacity last, where Qt has it first.
    if (name.startsWith('#') && name.size() == 5)
        name.replace(QRegularExpression("(\\w)"), "\\1\\1");
    if (name.startsWith('#') && name.size() == 9)
        name = '#' + name.right(2) + name.mid(1, 6);
    const QColor colour(name);
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

std::optional<QTransform> transformOf(const QString& text, const Scale& scale) {
    static const QRegularExpression function(R"(\G[\s,]*(\w+)\s*\(([^()]*)\)[\s,]*)");
    QTransform transform;
    qsizetype end = 0;
    for (const auto& match : function.globalMatch(text)) {
        const auto step =
            stepOf(match.captured(1).toLower(), argumentsIn(match.captured(2)), scale);
        if (!step)
            return std::nullopt;
        transform = *step * transform;
        end = match.capturedEnd();
    }
    const QString rest = text.mid(end).trimmed();
    return rest.isEmpty() || rest == "none" ? std::optional(transform) : std::nullopt;
}

std::optional<Vec2> originOf(const QString& text, const Scale& scale) {
    static const QHash<QString, QString> words{
        {"left", "0"}, {"top", "0"}, {"center", "50%"}, {"right", "100%"}, {"bottom", "100%"}};
    const QStringList parts = text.simplified().split(' ');
    QString x = parts[0];
    QString y = parts.value(1, "center");
    if (x == "top" || x == "bottom" || y == "left" || y == "right")
        std::swap(x, y);
    const auto across = lengthOf(words.value(x, x), scale, Scale::Axis::Across);
    const auto down = lengthOf(words.value(y, y), scale, Scale::Axis::Down);
    return across && down ? std::optional(Vec2{*across, *down}) : std::nullopt;
}

std::optional<QRectF> viewBoxOf(const QString& text) {
    Scanner scanner(text);
    std::array<double, 4> n{};
    for (double& each : n)
        each = scanner.number().value_or(NAN);
    return n[2] > 0 && n[3] > 0 ? std::optional(QRectF(n[0], n[1], n[2], n[3])) : std::nullopt;
}

QTransform fitting(const QRectF& box, const QRectF& viewport, const QString& aspect) {
    Vec2 scale{viewport.width() / box.width(), viewport.height() / box.height()};
    if (!aspect.contains("none"))
        scale = Vec2{1, 1} * (aspect.contains("slice") ? std::max(scale.x, scale.y)
                                                       : std::min(scale.x, scale.y));
    const auto share = [&](const QString& axis) {
        return aspect.contains(axis + "Min") ? 0 : aspect.contains(axis + "Max") ? 1 : 0.5;
    };
    return {scale.x,
            0,
            0,
            scale.y,
            viewport.x() - box.x() * scale.x +
                share("x") * (viewport.width() - box.width() * scale.x),
            viewport.y() - box.y() * scale.y +
                share("Y") * (viewport.height() - box.height() * scale.y)};
}

double roundedTo(int digits, double value, double size) {
    constexpr double greatestExactPower = 22;
    const double places =
        std::min(digits - std::ceil(std::log10(std::abs(size))), greatestExactPower);
    if (!(places > 0) || places == greatestExactPower)
        return value;
    const double scale = std::pow(10, places);
    return std::round(value * scale) / scale + 0.0;
}

Vec2 mapped(Vec2 point, const QTransform& transform) {
    const auto sum = [](double a, double b, double c) {
        constexpr int digits = 14;
        return roundedTo(digits, a + b + c, std::max({std::abs(a), std::abs(b), std::abs(c)}));
    };
    if (transform == QTransform())
        return point;
    return {sum(transform.m11() * point.x, transform.m21() * point.y, transform.dx()),
            sum(transform.m12() * point.x, transform.m22() * point.y, transform.dy())};
}

} // namespace chalkline::svg
