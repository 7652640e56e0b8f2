#include "app/files/svg/pen.h"

#include "app/files/svg/values.h"
#include "app/files/text_input.h"
#include "core/geometry/angle.h"
#include "core/numbers/decimal.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

namespace chalkline::svg {
namespace {

/// With n pieces, the area between a curve and its chord is short by 1/n² of itself.
int piecesFor(double radians) {
    constexpr int leastPieces = 16;
    constexpr double radiansPerPiece = 0.09;
    return std::isfinite(radians)
               ? std::max(leastPieces, static_cast<int>(std::abs(radians) / radiansPerPiece))
               : 1;
}

double turnBetween(Vec2 a, Vec2 b) {
    return std::atan2(cross(a, b), dot(a, b));
}

Vec2 turnedBy(Vec2 v, Vec2 unit) {
    return unit * v.x + quarterTurn(unit) * v.y;
}

} // namespace

void Pen::moveTo(Vec2 point) {
    m_at = point;
    m_isDown = false;
}

void Pen::lineTo(Vec2 point) {
    if (++m_count > limits::vertices)
        throw ReadFailure{
            {{},
             trCounted("the shapes are over the limit of {0} vertex",
                       "the shapes are over the limit of {0} vertices", limits::vertices)}};
    if (!std::exchange(m_isDown, true))
        m_runs.push_back({m_at});
    if (std::exchange(m_at, point) != point)
        m_runs.back().push_back(point);
}

void Pen::close() {
    if (m_isDown)
        lineTo(m_runs.back().front());
    m_isDown = false;
}

void Pen::passThrough(Vec2 point, double size) {
    constexpr int digits = 7;
    lineTo({roundedTo(digits, point.x, size), roundedTo(digits, point.y, size)});
}

void Pen::curveTo(Vec2 first, Vec2 second, Vec2 end) {
    const Vec2 start = m_at;
    const bool isStraight = cross(end - start, first - start) == 0 &&
                            cross(end - start, second - start) == 0 && start != end;
    const int pieces = isStraight ? 1
                                  : piecesFor(std::abs(turnBetween(first - start, second - first)) +
                                              std::abs(turnBetween(second - first, end - second)));
    const double size = length(first - start) + length(second - first) + length(end - second);
    for (int i = 1; i < pieces; ++i) {
        const double t = static_cast<double>(i) / pieces;
        const Vec2 middle = lerp(first, second, t);
        passThrough(
            lerp(lerp(lerp(start, first, t), middle, t), lerp(middle, lerp(second, end, t), t), t),
            size);
    }
    lineTo(end);
}

// The ellipse is squashed into a unit circle, whose centre lies square to the chord.
void Pen::arcTo(Vec2 end, Ellipse ellipse, bool isLarge, bool isPositive) {
    Vec2 radii{std::abs(ellipse.radii.x), std::abs(ellipse.radii.y)};
    if (radii.x == 0 || radii.y == 0 || end == m_at)
        return lineTo(end);
    const Vec2 tilt = Angle::fromDegrees(ellipse.tilt).unitVector();
    const Vec2 middle = lerp(m_at, end, 0.5);
    Vec2 half = turnedBy(end - middle, {tilt.x, -tilt.y});
    half = {half.x / radii.x, half.y / radii.y};
    const double growth = std::max(length(half), 1.0); // Radii that cannot span the chord grow.
    half = half / growth;
    radii = radii * growth;
    const double rise = std::sqrt(std::max(1 - dot(half, half), 0.0));
    const Vec2 centre = unitOr(quarterTurn(half), {}) * (isLarge == isPositive ? -rise : rise);
    const double small = 2 * std::atan2(length(half), rise);
    const double sweep = (isLarge ? 2 * std::numbers::pi - small : small) * (isPositive ? 1 : -1);
    const int pieces = piecesFor(sweep);
    for (int i = 1; i < pieces; ++i) {
        const Vec2 on =
            centre + turnedBy(-half - centre, Angle::fromRadians(sweep * i / pieces).unitVector());
        passThrough(middle + turnedBy({on.x * radii.x, on.y * radii.y}, tilt),
                    std::min(radii.x, radii.y) * std::min(std::abs(sweep), 1.0));
    }
    lineTo(end);
}

void Pen::obey(char command, const std::array<double, 7>& numbers, Vec2 origin) {
    const auto point = [&](std::size_t i) {
        return Vec2{decimalSum(origin.x, numbers.at(i)), decimalSum(origin.y, numbers.at(i + 1))};
    };
    const auto mirrored = [&](std::string_view after) {
        return after.find(m_lastCommand) == std::string_view::npos ? m_at : m_at * 2 - m_control;
    };
    const auto quadraticTo = [&](Vec2 control, Vec2 end) {
        m_control = control;
        curveTo(lerp(m_at, control, 2.0 / 3), lerp(end, control, 2.0 / 3), end);
    };
    switch (command) {
    case 'M':
        return moveTo(point(0));
    case 'L':
        return lineTo(point(0));
    case 'H':
        return lineTo({decimalSum(origin.x, numbers[0]), m_at.y});
    case 'V':
        return lineTo({m_at.x, decimalSum(origin.y, numbers[0])});
    case 'C':
        m_control = point(2);
        return curveTo(point(0), point(2), point(4));
    case 'S':
        curveTo(mirrored("CS"), point(0), point(2));
        m_control = point(0);
        return;
    case 'Q':
        return quadraticTo(point(0), point(2));
    case 'T':
        return quadraticTo(mirrored("QT"), point(0));
    case 'A':
        return arcTo(point(5), {{numbers[0], numbers[1]}, numbers[2]}, numbers[3] != 0,
                     numbers[4] != 0);
    default:
        return close();
    }
}

bool Pen::follow(const QString& path) {
    constexpr std::string_view commands = "MLHVCSQTAZ";
    constexpr std::array<std::size_t, commands.size()> counts{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
    Scanner scanner(path);
    QChar letter;
    for (QChar next = scanner.peek(); !next.isNull(); next = scanner.peek()) {
        // Numbers with no letter repeat the command, but after a move they are lines.
        if (next.isLetter()) {
            letter = next;
            scanner.skip();
        } else if (m_lastCommand == 'M') {
            letter = letter.isLower() ? 'l' : 'L';
        }
        const char command = letter.toUpper().toLatin1();
        const std::size_t index = commands.find(command);
        if (index == std::string_view::npos || (m_lastCommand == 0 && command != 'M') ||
            (command == 'Z' && !next.isLetter()))
            return false;
        std::array<double, 7> numbers{};
        for (std::size_t i = 0; i < counts.at(index); ++i) {
            const auto number =
                command == 'A' && (i == 3 || i == 4) ? scanner.flag() : scanner.number();
            if (!number)
                return false;
            numbers.at(i) = *number;
        }
        obey(command, numbers, letter.isLower() ? m_at : Vec2{});
        m_lastCommand = command;
    }
    return true;
}

} // namespace chalkline::svg
