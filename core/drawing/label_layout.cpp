#include "core/drawing/layout.h"
#include "core/geometry/angle.h"
#include "core/numbers/overloaded.h"

#include <sstream>
#include <utility>

namespace chalkline {

namespace {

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

/// A box of this size that lies `gap` away from the anchor in a direction, slid onto the page.
Box beside(Vec2 anchor, Vec2 direction, double gap, Vec2 size, const Box& page) {
    const double toEdge = 1 / std::max(std::abs(direction.x), std::abs(direction.y));
    const Vec2 offset{direction.x * toEdge * size.x / 2, direction.y * toEdge * size.y * 0.4};
    Vec2 corner = anchor + (gap > 0 ? direction * gap + offset : Vec2{}) - size / 2;
    for (const auto axis : {&Vec2::x, &Vec2::y})
        corner.*axis =
            std::max(page.min.*axis, std::min(corner.*axis, page.max.*axis - size.*axis));
    return {corner, corner + size};
}

std::optional<Box> bestPlace(const Label& label, Vec2 size, const Clutter& clutter,
                             const std::vector<Box>& taken, const Sheet& sheet) {
    const Vec2 side = unitOr(sheet.camera.flipped(label.side), {1, 0});
    const Vec2 anchor = sheet.camera.toPage(label.at);
    const Box page = sheet.camera.page().grown(-4);

    std::optional<Box> best;
    double leastCost = Box::far;
    for (const double further : {0, 10, 22}) {
        for (const double turn : {0, 15, -15, 30, -30, 60, -60, 90, -90, 135, -135, 180}) {
            // Straying from the wanted place costs a little, so that labels hold still.
            const double straying = further / 5 + std::abs(turn) / 60;
            const bool isCentred = label.gap + further == 0;
            if (straying >= leastCost || std::abs(turn) > (isCentred ? 0 : label.leeway))
                continue;
            const Vec2 unit = Angle::fromDegrees(turn).unitVector();
            const Box box = beside(anchor, side * unit.x + quarterTurn(side) * unit.y,
                                   (label.gap + further) * sheet.theme.markScale, size, page);
            const double cost = straying + clutter.costOf(box);
            const auto collides = [&](const Box& other) { return other.meets(box); };
            if (cost < leastCost && std::none_of(taken.begin(), taken.end(), collides)) {
                best = box;
                leastCost = cost;
            }
        }
        if ((label.room || label.leeway < 180) && further > 0)
            break; // It must stay on its shape, or by its wedge.
    }
    return best;
}

} // namespace

Picture layoutLabels(std::span<const Label> labels, std::span<const Picture* const> obstacles,
                     const Sheet& sheet) {
    constexpr std::size_t mostAttempts = 600;
    Picture picture{sheet.camera.size};
    if (labels.empty())
        return picture;
    const auto isOnPage = [&](const Label& label) {
        return sheet.camera.page().grown(2).contains(sheet.camera.toPage(label.at));
    };
    // In a crowd, nobody could tell whose a name is unless it stands on its shape.
    const auto isLooseName = [](const Label& label) {
        return label.role == Label::Role::Name && !label.room;
    };
    const bool isCrowded = std::cmp_greater(
        std::count_if(labels.begin(), labels.end(),
                      [&](const Label& label) { return isLooseName(label) && isOnPage(label); }),
        mostAttempts);
    Clutter clutter(sheet.camera.size);
    for (const Picture* obstacle : obstacles)
        clutter.add(*obstacle);
    clutter.addUp();

    std::vector<Box> taken;
    std::size_t attempts = 0;
    for (const Label& label : labels) {
        if (!isOnPage(label) || (isCrowded && isLooseName(label)))
            continue;
        if (++attempts > mostAttempts)
            break;
        const bool isName = label.role == Label::Role::Name;
        const Font font{(isName ? 17 : 14) * sheet.theme.textScale,
                        label.role != Label::Role::Remark};
        std::vector<page::Words> lines;
        Vec2 size;
        std::istringstream text(label.text);
        for (std::string line; std::getline(text, line);) {
            const Box box{{0, size.y},
                          {sheet.metrics.width(line, font), size.y + lineHeight(font)}};
            lines.push_back(
                {box, line, font, sheet.theme.text(label.ink), sheet.theme.mark(Ink::Paper)});
            size = {std::max(size.x, box.max.x), box.max.y};
        }
        if (label.room && size.x > 1.3 * *label.room * sheet.camera.scale)
            continue;
        if (const auto box = bestPlace(label, size, clutter, taken, sheet)) {
            taken.push_back(Box{box->min - Vec2{3, -1}, box->max + Vec2{3, -1}});
            for (page::Words& line : lines) {
                line.box = {line.box.min + box->min, line.box.max + box->min};
                picture.add(std::move(line));
            }
        }
    }
    return picture;
}

} // namespace chalkline
