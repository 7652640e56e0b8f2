#pragma once

#include "core/geometry/vec2.h"

#include <QColor>
#include <QString>
#include <QTransform>

#include <optional>

/// The values of SVG's properties. Each is none if it is not understood.
namespace chalkline::svg {

/// Takes numbers off the front of a text, with the commas and spaces between them.
class Scanner {
public:
    explicit Scanner(QStringView text) : m_rest(text) {}

    std::optional<double> number();
    /// One digit, 0 or 1, which needs nothing after it.
    std::optional<double> flag();
    /// The letters or the percent sign that follow at once. It may be empty.
    QString unit();
    /// Null at the end.
    QChar peek();
    void skip() { m_rest = m_rest.mid(1); }

private:
    QStringView m_rest;
};

/// What relative lengths are measured against.
struct Scale {
    enum class Axis { Across, Down, Diagonal };

    Vec2 viewport;
    double fontSize = 16;
};

/// In user units, 96 to the inch.
std::optional<double> lengthOf(const QString& text, const Scale& scale, Scale::Axis axis);
/// From 0 to 1, for a number or a percentage.
std::optional<double> fractionOf(const QString& text);
std::optional<QColor> colourOf(const QString& text);
/// As an attribute or as CSS has it.
std::optional<QTransform> transformOf(const QString& text, const Scale& scale);
std::optional<Vec2> originOf(const QString& text, const Scale& scale);
std::optional<QRectF> viewBoxOf(const QString& text);

/// Puts a view box into a viewport, as `preserveAspectRatio` says.
QTransform fitting(const QRectF& box, const QRectF& viewport, const QString& aspect);

/// Where a point lands, without the binary residue of the sums.
Vec2 mapped(Vec2 point, const QTransform& transform);
/// To that many digits of `size`.
double roundedTo(int digits, double value, double size);

} // namespace chalkline::svg
