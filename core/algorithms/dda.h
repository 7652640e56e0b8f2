#pragma once

#include "core/algorithms/observer.h"
#include "core/geometry/cell.h"

#include <cstdlib>
#include <vector>

namespace chalkline {

/// Sample k has been turned into a cell.
struct DdaStep {
    std::int64_t k;
    Vec2 sample; ///< Measured in cells.
    Cell cell;
};

/// How many equal steps DDA takes between two cells.
inline std::int64_t ddaStepCount(Cell from, Cell to) {
    return std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
}

/// numerator / denominator (positive), rounded half up without leaving the whole numbers.
constexpr std::int64_t divideRounding(std::int64_t numerator, std::int64_t denominator) {
    const std::int64_t top = 2 * numerator + denominator;
    const std::int64_t bottom = 2 * denominator;
    return top / bottom - (top % bottom < 0 ? 1 : 0);
}

/// The digital differential analyser: goes from `from` to `to` in equal steps and rounds each
/// sample half up. Each sample is computed from k, so no error builds up.
template <class Observer = NoObserver>
std::vector<Cell> dda(Cell from, Cell to, Observer&& observe = {}) {
    const std::int64_t steps = ddaStepCount(from, to);
    const std::int64_t divisor = std::max<std::int64_t>(steps, 1);
    std::vector<Cell> cells;
    for (std::int64_t k = 0; k <= steps && wantsMore(observe); ++k) {
        const Cell scaled{k * (to.column - from.column), k * (to.row - from.row)};
        cells.push_back({from.column + divideRounding(scaled.column, divisor),
                         from.row + divideRounding(scaled.row, divisor)});
        const Vec2 sample = centreOf(from, 1) + centreOf(scaled, 1) / static_cast<double>(divisor);
        observe(DdaStep{k, sample, cells.back()});
    }
    return cells;
}

/// A pitfall, kept to be shown: adds the step up in floating point and truncates towards zero.
/// From (0, 0) to (6, 1) it ends in (6, 0).
template <class Observer = NoObserver>
std::vector<Cell> ddaTruncating(Cell from, Cell to, Observer&& observe = {}) {
    const std::int64_t steps = ddaStepCount(from, to);
    Vec2 sample = centreOf(from, 1);
    const Vec2 step = (centreOf(to, 1) - sample) / std::max(static_cast<double>(steps), 1.0);
    std::vector<Cell> cells;
    for (std::int64_t k = 0; k <= steps && wantsMore(observe); ++k) {
        cells.push_back({static_cast<std::int64_t>(sample.x), static_cast<std::int64_t>(sample.y)});
        observe(DdaStep{k, sample, cells.back()});
        sample = sample + step;
    }
    return cells;
}

} // namespace chalkline
