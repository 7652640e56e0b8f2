#pragma once

#include "core/analysis/focus.h"
#include "core/drawing/figure.h"
#include "core/teaching/notation.h"

namespace chalkline {

enum class ComponentStyle { Off, Triangle, FromTail, OnAxes };
enum class SumStyle { Parallelogram, TipToTail };

/// What is drawn on request, for the vectors in focus.
struct Annotations {
    bool normals = false;
    bool angle = false;
    bool sum = false;
    bool projection = false;
    ComponentStyle components = ComponentStyle::Off;
    SumStyle sumStyle = SumStyle::Parallelogram;
    bool lengths = true; ///< With the sum: |u| + |v| beside |u + v|.
    bool difference = false;
    bool unitCircle = false;
    bool dotProduct = false;
    bool crossProduct = false;
    bool reflection = false;
    bool lineOfAction =
        false; ///< The line that a vector lies on, and which way along it it points.

    bool operator==(const Annotations&) const = default;
};

/// The constructions that each vector has by itself.
Figure singleConstructions(const Object& vector, const Annotations& annotations,
                           const Notation& notation);

/// Those of a pair, apart from the sum.
Figure pairConstructions(const Object& first, const Object& second, const Annotations& annotations,
                         const Notation& notation);

/// The sum of two or more vectors.
Figure sumConstruction(const std::vector<ObjectPtr>& objects, const Annotations& annotations,
                       const Notation& notation);

} // namespace chalkline
