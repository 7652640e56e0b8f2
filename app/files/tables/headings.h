#pragma once

#include <span>
#include <string>
#include <string_view>

/// What the words above a table's columns mean.
namespace chalkline {

enum class ColumnRole {
    Ignored,
    Name,
    Group, ///< Rows with the same value here make one polygon.
    X,     ///< Beside components or a tip, this is where a vector starts.
    Y,
    Dx,
    Dy,
    TipX,
    TipY,
    Length,
    Degrees, ///< From +x towards +y.
    Radians,
    Bearing, ///< Degrees clockwise from north, which is +y.
    Wkt,
};

bool isAngle(ColumnRole role);

struct Heading {
    ColumnRole role = ColumnRole::Ignored;
    /// For x and y, whether the letter stands alone, but for a number, a prime or a unit. For an
    /// angle, whether its unit is stated. For a length, whether it is a radius.
    bool isPlain = false;
    bool isUnusual = false; ///< It counts another way, as south does, or an angle from the y axis.
    std::string rest;       ///< For x and y, the other words: "Image" of "Image x".
};

Heading headingOf(std::string_view cell);

/// Whether these headings are enough to find a position or a vector by.
bool namesCoordinates(std::span<const std::string> cells);

} // namespace chalkline
