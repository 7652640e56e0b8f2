#pragma once

#include "core/geometry/box.h"
#include "core/geometry/segment.h"

#include <cstddef>
#include <vector>

namespace chalkline {

/// At least three vertices, the last joined to the first. Repeats and self-crossings are allowed.
using Ring = std::vector<Vec2>;

enum class FillRule { EvenOdd, NonZero };

/// Whether a point that the outline goes round this many times is painted.
constexpr bool isFilled(FillRule rule, int windingNumber) {
    return rule == FillRule::EvenOdd ? windingNumber % 2 != 0 : windingNumber != 0;
}

/// Names a vertex, or the edge that starts at it.
struct VertexIndex {
    std::size_t ring = 0;
    std::size_t vertex = 0;

    bool operator==(const VertexIndex&) const = default;
};

/// The edges of all the rings in order, for a range-based `for`.
class Edges {
public:
    class Iterator {
    public:
        Iterator(const Ring* rings, std::size_t ring) : m_rings(rings), m_index{ring, 0} {}

        Segment operator*() const {
            const Ring& ring = m_rings[m_index.ring];
            const std::size_t next = m_index.vertex + 1;
            return {ring[m_index.vertex], ring[next == ring.size() ? 0 : next]};
        }
        Iterator& operator++() {
            if (++m_index.vertex == m_rings[m_index.ring].size())
                m_index = {m_index.ring + 1, 0};
            return *this;
        }
        bool operator==(const Iterator&) const = default;
        VertexIndex index() const { return m_index; }

    private:
        const Ring* m_rings;
        VertexIndex m_index;
    };

    explicit Edges(const std::vector<Ring>& rings) : m_rings(rings) {}
    Iterator begin() const { return {m_rings.data(), 0}; }
    Iterator end() const { return {m_rings.data(), m_rings.size()}; }

private:
    const std::vector<Ring>& m_rings;
};

/// One or more rings. Outer rings with positive area and holes with negative area make both fill
/// rules agree.
struct Polygon {
    std::vector<Ring> rings;
    FillRule fillRule = FillRule::EvenOdd;

    bool operator==(const Polygon&) const = default;
    Edges edges() const { return Edges(rings); }
    Vec2 vertex(VertexIndex index) const { return rings[index.ring][index.vertex]; }
    bool has(VertexIndex index) const {
        return index.ring < rings.size() && index.vertex < rings[index.ring].size();
    }
};

std::size_t vertexCount(const Polygon& polygon);
Box boundsOf(const Polygon& polygon);

/// Positive if the ring runs from +x towards +y. In floating point.
double signedArea(const Ring& ring);

enum class RingRole { Outer, Hole };

/// The ring running the way that its role asks, from the same first vertex.
Ring oriented(Ring ring, RingRole role);

/// Drops a last vertex that copies the first, if three remain.
void dropClosingVertex(Ring& ring);

} // namespace chalkline
