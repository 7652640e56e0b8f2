#pragma once

#include "core/drawing/picture.h"
#include "core/numbers/overloaded.h"

#include <algorithm>

namespace chalkline {

/// A coarse map of how much it would cost to cover each part of the page.
class Clutter {
public:
    static constexpr std::uint8_t lineCost = 2;
    static constexpr std::uint8_t solidCost = 4;

    explicit Clutter(Vec2 pageSize)
        : m_columns(static_cast<std::size_t>(pageSize.x / squareSide) + 1),
          m_rows(static_cast<std::size_t>(pageSize.y / squareSide) + 1),
          m_costs(m_columns * m_rows) {}

    void add(const Box& box, std::uint8_t cost) {
        const std::size_t left = indexOf(box.min.x, m_columns);
        const std::size_t right = indexOf(box.max.x, m_columns);
        for (auto row = indexOf(box.min.y, m_rows), last = indexOf(box.max.y, m_rows); row <= last;
             ++row)
            for (auto i = row * m_columns + left; i <= row * m_columns + right; ++i)
                m_costs[i] = std::max(m_costs[i], cost);
    }

    /// Hairlines and fills are faint enough for a label's halo to deal with.
    void add(const Picture& picture) {
        const Overloaded note{
            [&](const page::Lines& lines) {
                if (lines.pen.width >= 1.4)
                    for (const auto& run : lines.runs)
                        addRun(run);
            },
            [&](const page::Area& area) {
                const bool isArrowhead = area.rings.size() == 1 && area.rings[0].size() == 3;
                if (isArrowhead && area.colour.alpha > 0.5)
                    addRun(
                        {area.rings[0][0], area.rings[0][1], area.rings[0][2], area.rings[0][0]});
            },
            [&](const page::Circle& circle) {
                if (circle.fill.alpha > 0.5)
                    add(Box{circle.centre, circle.centre}.grown(circle.radius - 1), solidCost);
            },
            [&](const page::Words& words) {
                // Words side by side would be read together, as "2v".
                const Vec2 space{words.font.size * 0.7, 0};
                add({words.box.min - space, words.box.max + space}, solidCost);
            },
            [](const page::Mask&) {}};
        for (const Element& element : picture.elements)
            std::visit(note, element);
    }

    /// Call this once everything has been added. It makes each entry the sum of all those above and
    /// to the left of it, so that any box costs four look-ups.
    void addUp() {
        m_sums.assign((m_columns + 1) * (m_rows + 1), 0);
        for (std::size_t row = 0; row < m_rows; ++row) {
            int inRow = 0;
            for (std::size_t column = 0; column < m_columns; ++column) {
                inRow += m_costs[row * m_columns + column];
                m_sums[(row + 1) * (m_columns + 1) + column + 1] =
                    sumBefore(column + 1, row) + inRow;
            }
        }
    }

    int costOf(const Box& box) const {
        const std::size_t left = indexOf(box.min.x, m_columns);
        const std::size_t right = indexOf(box.max.x, m_columns) + 1;
        const std::size_t top = indexOf(box.min.y, m_rows);
        const std::size_t bottom = indexOf(box.max.y, m_rows) + 1;
        return sumBefore(right, bottom) - sumBefore(left, bottom) - sumBefore(right, top) +
               sumBefore(left, top);
    }

private:
    static constexpr double squareSide = 3;

    void addRun(const std::vector<Vec2>& run) {
        for (std::size_t i = 1; i < run.size(); ++i) {
            const int samples = 1 + static_cast<int>(length(run[i] - run[i - 1]) / squareSide);
            for (int k = 0; k <= samples; ++k) {
                const Vec2 p = lerp(run[i - 1], run[i], static_cast<double>(k) / samples);
                add({p, p}, lineCost);
            }
        }
    }

    static std::size_t indexOf(double position, std::size_t count) {
        return static_cast<unsigned>(
            std::clamp(position / squareSide, 0.0, static_cast<double>(count - 1)));
    }
    int sumBefore(std::size_t column, std::size_t row) const {
        return m_sums[row * (m_columns + 1) + column];
    }

    std::size_t m_columns;
    std::size_t m_rows;
    std::vector<std::uint8_t> m_costs;
    std::vector<int> m_sums;
};

} // namespace chalkline
