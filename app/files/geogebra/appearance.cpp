#include "app/files/geogebra/appearance.h"

#include "app/files/import.h"
#include "core/formula/tokens.h"
#include "core/numbers/decimal.h"

#include <QColor>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace chalkline::geogebra {
namespace {

int wholeIn(const Element& element, const char* part, const char* attribute) {
    return element.text(part, attribute).toInt();
}

QColor rgbOf(const Element& element) {
    const auto part = [&](const char* name) {
        return std::clamp(wholeIn(element, "objColor", name), 0, 255);
    };
    return {part("r"), part("g"), part("b")};
}

/// Greys follow the theme, and the colours that GeoGebra gives unasked give way to the palette's.
bool hasChosenColour(const Element& element) {
    constexpr std::array<QRgb, 7> unasked{0x0000ff, 0x4d4dff, 0x7d7dff, 0x1565c0,
                                          0x993300, 0x006400, 0x6e6d73};
    return colourOf(element).value_or(Colour::Black) != Colour::Black &&
           std::count(unasked.begin(), unasked.end(), rgbOf(element).rgb() & RGB_MASK) == 0;
}

void readLabel(const Element& element, Style& style) {
    enum Mode { Name, NameAndValue, Value, Caption, CaptionAndValue = 9 };
    const int mode = wholeIn(element, "labelMode", "val");
    if (mode == Caption || mode == CaptionAndValue) {
        const QString value =
            "{" + QString::fromStdString(nameInFormula(element.label.toStdString())) + "}";
        const QString caption = element.text("caption", "val");
        style.caption =
            QString::fromStdString(caption.startsWith('$') ? withoutLatex(caption.toStdString())
                                                           : caption.toStdString())
                .replace("%n", element.label)
                .replace("%v", value)
                .toStdString();
    }
    if (element.type == "text" || element.type == "numeric")
        return;
    if (!showsLabel(element))
        style.label = Style::Shows::Nothing;
    else if (mode == NameAndValue || mode == CaptionAndValue)
        style.label = Style::Shows::NameAndValue;
    else if (mode == Value)
        style.label = Style::Shows::Value;
    else if (element.type == "angle")
        style.label = Style::Shows::Name;
}

} // namespace

bool isShown(const Element& element) {
    return element.has("show") ? element.text("show", "object") != "false"
                               : element.type != "numeric";
}

bool showsLabel(const Element& element) {
    return element.text("show", "label") != "false";
}

std::optional<Colour> colourOf(const Element& element) {
    return element.has("objColor") ? std::optional(nearestColour(rgbOf(element))) : std::nullopt;
}

Style styleOf(const Element& element) {
    constexpr int dotted = 20;
    constexpr int leastThick = 7;
    Style style;
    if (hasChosenColour(element))
        style.rgb = rgbOf(element).rgb() & RGB_MASK;
    const int pattern = wholeIn(element, "lineStyle", "type");
    style.pattern = pattern == dotted ? Style::Pattern::Dotted
                    : pattern > 0     ? Style::Pattern::Dashed
                                      : Style::Pattern::Solid;
    const int thickness = wholeIn(element, "lineStyle", "thickness");
    style.width = thickness == 1            ? Style::Width::Thin
                  : thickness >= leastThick ? Style::Width::Thick
                                            : Style::Width::Usual;

    // An angle's decorations are two arcs, three arcs, and then one to three ticks.
    constexpr std::array ofAngle{0, 2, 3, 1, 2, 3};
    const int decoration = wholeIn(element, "decoration", "type");
    if (element.type == "angle" && decoration > 0 && decoration < std::ssize(ofAngle))
        style.ticks = ofAngle.at(static_cast<std::size_t>(decoration));
    else if (element.type == "segment" && decoration > 0 && decoration <= Style::mostTicks)
        style.ticks = decoration;
    style.leavesTrace = element.text("trace", "val") == "true";
    readLabel(element, style);
    return style;
}

Vec2 placeOnScreen(const Element& text, const Element& view) {
    constexpr double usualScale = 50;
    const double across = std::max(view.number("coordSystem", "scale").value_or(usualScale), 1e-6);
    const double up = std::max(view.number("coordSystem", "yscale").value_or(across), 1e-6);
    const auto pixel = [&](const char* axis, const char* zero) {
        const auto absolute = text.number("absoluteScreenLocation", axis);
        return absolute ? *absolute - view.number("coordSystem", zero).value_or(0)
                        : text.number("labelOffset", axis).value_or(0);
    };
    return {nearestMultiple(pixel("x", "xZero") / across, powerOfTenBelow(1 / across)),
            nearestMultiple(-pixel("y", "yZero") / up, powerOfTenBelow(1 / up))};
}

std::string withoutLatex(const std::string& text) {
    static const std::vector<std::pair<QRegularExpression, QString>> rules{
        {QRegularExpression(
             R"(\\(?:text|mathrm|mathbf|textbf|overline|vec|overrightarrow)\s*\{([^{}]*)\})"),
         "\\1"},
        {QRegularExpression(
             R"(\\[dt]?frac\s*\{((?:[^{}]|\{[^{}]*\})*)\}\s*\{((?:[^{}]|\{[^{}]*\})*)\})"),
         "(\\1)/(\\2)"},
        {QRegularExpression(R"(\\sqrt\s*\{((?:[^{}]|\{[^{}]*\})*)\})"), "√(\\1)"},
        {QRegularExpression(R"(\\\\)"), "\n"},
        {QRegularExpression(R"(\\[,;: ]|\\q?quad)"), " "},
        {QRegularExpression(R"(\\cdot\b)"), "·"},
        {QRegularExpression(R"(\\times\b)"), "×"},
        {QRegularExpression(R"(\$|\\left\b|\\right\b)"), ""}};
    QString plain = QString::fromStdString(text);
    for (const auto& [mark, replacement] : rules)
        plain.replace(mark, replacement);
    return plain.toStdString();
}

} // namespace chalkline::geogebra
