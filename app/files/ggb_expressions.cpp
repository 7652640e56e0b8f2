#include "app/files/ggb_expressions.h"

#include "core/formula/scene_formulas.h"
#include "core/numbers/limits.h"

#include <QRegularExpression>

namespace chalkline {
namespace {

/// An expression with each label in quotes, and a scene of the objects that those name.
struct Translation {
    std::string text;
    Scene scene;
};

/// None if it has a name that is no label, such as a function's: those count angles differently.
std::optional<Translation> translated(const QString& expression, const GgbLookup& lookUp) {
    static const QRegularExpression label(R"((?<![\d.])\pL[\pL\d']*(?:_(?:\{[^{}]*\}|\w)'*)?)");
    if (expression.size() > static_cast<qsizetype>(limits::formulaCharacters) ||
        expression.contains(u'°'))
        return std::nullopt;
    Translation result;
    qsizetype copied = 0;
    for (const auto& match : label.globalMatch(expression)) {
        const std::string name = match.captured().toStdString();
        const bool isTruth = name == "true" || name == "false";
        const auto shape = isTruth ? Slider{name == "true" ? 1.0 : 0.0} : lookUp(match.captured());
        if (!shape && name != "sqrt")
            return std::nullopt;
        if (shape && !result.scene.findByName(name))
            result.scene.add({name, *shape});
        result.text += expression.mid(copied, match.capturedStart() - copied).toStdString() +
                       (shape ? '"' + name + '"' : name);
        copied = match.capturedEnd();
    }
    result.text += expression.mid(copied).toStdString();
    return result;
}

} // namespace

std::optional<Vec2> ggbPoint(const QString& expression, const GgbLookup& lookUp) {
    const auto formula = translated(expression, lookUp);
    if (!formula)
        return std::nullopt;
    const Quantity value = evaluateIn(formula->scene, parseExpression(formula->text)).value;
    const auto* point = std::get_if<RealVec2>(&value);
    return point ? std::optional(rounded(*point)) : std::nullopt;
}

std::optional<bool> ggbCondition(const QString& expression, const GgbLookup& lookUp) {
    const auto condition = translated(QString(expression).replace("==", "="), lookUp);
    if (!condition)
        return std::nullopt;
    const auto outcome =
        holdsIn(condition->scene, parseIn(condition->scene, condition->text, Grammar::Condition));
    return outcome ? std::optional(*outcome) : std::nullopt;
}

} // namespace chalkline
