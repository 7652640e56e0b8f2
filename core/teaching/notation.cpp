#include "core/teaching/notation.h"

#include "core/geometry/vector_math.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

namespace chalkline {

namespace {

constexpr int usualDecimals = 2;

Shown pairOf(const Shown& x, const Shown& y) {
    return {sentence("({0}, {1})", x.text, y.text), x.isRounded || y.isRounded};
}

bool isShortFraction(const Rational& value) {
    return value.isWhole() || (value.denominator() < 100 && value.numerator().abs() < 1000);
}

std::optional<Surd> shortRoot(const Rational& square) {
    auto root = squareRoot(square);
    if (root && !root->isRational() &&
        (root->radicand >= 10'000 || root->coefficient.numerator() >= 1000 ||
         root->coefficient.denominator() > 10))
        return std::nullopt;
    return root;
}

std::string multipleOfPi(const Rational& multiple) {
    if (multiple.isZero())
        return "0";
    const Rational top = multiple.numerator().abs();
    return std::string(multiple.sign() < 0 ? "−" : "") + (top == 1 ? "" : top.toString()) + "π" +
           (multiple.isWhole() ? "" : "/" + multiple.denominator().toString());
}

} // namespace

Shown showRounded(double value) {
    constexpr double leastFixed = 1e-4;
    constexpr double greatestFixed = 1e12;
    const double size = std::abs(value);
    if (size == 0)
        return {"0", true};
    if (size < leastFixed || size >= greatestFixed)
        return {withTrueMinus(scientificText(value, usualDecimals)), true};
    const int leadingZeros = static_cast<int>(-std::floor(std::log10(size))) - 1;
    return {withTrueMinus(fixedText(value, usualDecimals + std::max(leadingZeros, 0))), true};
}

Shown showRounded(Vec2 v) {
    return pairOf(showRounded(v.x), showRounded(v.y));
}

Shown showDecimal(const Rational& value) {
    constexpr int mostExactDecimals = 4;
    constexpr std::size_t shortText = 7;
    const double nearest = value.toDouble();
    const std::string text = shortestText(nearest);
    const bool isShort =
        text.size() <= shortText || (value * Rational::powerOfTen(mostExactDecimals)).isWhole();
    if (isShort && Rational::fromDecimal(nearest) == value)
        return {withTrueMinus(text)};
    return showRounded(nearest);
}

Shown showDecimal(const ExactVec2& v) {
    return pairOf(showDecimal(v.x), showDecimal(v.y));
}

Shown showDecimal(Vec2 v) {
    return showDecimal(exact(v));
}

Shown showFraction(const Rational& value) {
    return isShortFraction(value) && !value.isWhole() ? Shown{withTrueMinus(value.toString())}
                                                      : showDecimal(value);
}

Shown showFraction(const ExactVec2& v) {
    if (isShortFraction(v.x) && isShortFraction(v.y))
        return pairOf(showFraction(v.x), showFraction(v.y));
    return showDecimal(v);
}

Shown showRoot(const Rational& square) {
    const auto root = shortRoot(square);
    if (!root)
        return showRounded(approximateRoot(square));
    if (root->isRational())
        return showDecimal(root->coefficient);
    // On one line, √1165/10 could be read as √116.5. Nobody misreads √11.65.
    if (root->coefficient.isWhole())
        return {surdText(*root)};
    const Shown under = showDecimal(square);
    return under.isRounded ? showRounded(approximateRoot(square)) : Shown{"√" + under.text};
}

std::string rootText(const Rational& square) {
    const Shown root = showRoot(square);
    if (root.isRounded || square.exactRoot())
        return root.alone();
    return root.text + " " + showRounded(approximateRoot(square)).related();
}

Shown showUnit(const ExactVec2& v) {
    if (const auto size = dot(v, v).exactRoot())
        return showFraction(v / *size);
    return showRounded(normalized(v).value());
}

Shown showAngle(Angle angle, AngleUnit unit) {
    constexpr int mostDecimals = 6;
    const double degrees = angle.degrees();
    if (std::fmod(degrees, 45) == 0) {
        return {unit == AngleUnit::Degrees ? withTrueMinus(shortestText(degrees)) + "°"
                                           : multipleOfPi(Rational::fromDecimal(degrees) / 180)};
    }
    const bool inDegrees = unit == AngleUnit::Degrees;
    const auto inUnit = [&](Angle a) { return inDegrees ? a.degrees() : a.radians(); };
    const Angle quarter = Angle::fromDegrees(90 * std::round(degrees / 90));
    for (int decimals = inDegrees ? 1 : 2; decimals <= mostDecimals; ++decimals) {
        const std::string text = fixedText(inUnit(angle), decimals);
        if (text != fixedText(inUnit(quarter), decimals))
            return {withTrueMinus(text) + (inDegrees ? "°" : " rad"), true};
    }
    return {showAngle(quarter.degrees() == 360 ? Angle() : quarter, unit).text, true};
}

std::string roughAngleText(Angle angle, AngleUnit unit) {
    if (unit == AngleUnit::Radians)
        return withTrueMinus(fixedText(angle.radians(), usualDecimals)) + " rad";
    std::string text = fixedText(angle.degrees(), 1);
    if (text.ends_with(".0"))
        text.resize(text.size() - 2);
    return withTrueMinus(text) + "°";
}

std::string coordinatesText(Vec2 p) {
    return withTrueMinus(sentence("({0}, {1})", shortestText(p.x), shortestText(p.y)));
}

std::string cellText(Cell cell) {
    return sentence("({0}, {1})", wholeText(cell.column), wholeText(cell.row));
}

std::string wholeText(std::int64_t value) {
    return withTrueMinus(std::to_string(value));
}

std::string_view turnWord(int sign, YAxis yAxis) {
    return (sign > 0) == (yAxis == YAxis::Up) ? "anticlockwise" : "clockwise";
}

std::string_view sideWord(int sign, YAxis yAxis) {
    return (sign > 0) == (yAxis == YAxis::Up) ? "left" : "right";
}

} // namespace chalkline
