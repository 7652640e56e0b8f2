#pragma once

#include "core/geometry/angle.h"
#include "core/geometry/polygon.h"

#include <random>

/// Seeded outlines, all about 200 units across, round the origin.
namespace chalkline::bench {

class Dice {
public:
    double real(double low, double high) {
        return low + (high - low) * static_cast<double>(m_engine() >> 11) * 0x1p-53;
    }
    Vec2 point(double reach) { return {real(-reach, reach), real(-reach, reach)}; }

private:
    std::mt19937_64 m_engine{1};
};

/// Goes round this many times, at the distance that `radiusAt` gives for each angle in radians.
template <class Radius>
Polygon polar(std::size_t vertices, int turns, Radius&& radiusAt) {
    Ring ring;
    for (std::size_t i = 0; i < vertices; ++i) {
        const double t =
            2 * std::numbers::pi * turns * static_cast<double>(i) / static_cast<double>(vertices);
        ring.push_back(Vec2{std::cos(t), std::sin(t)} * radiusAt(t));
    }
    return {{ring}};
}

inline Polygon smooth(std::size_t vertices) {
    return polar(vertices, 1,
                 [](double t) { return 75 + 15 * std::sin(5 * t) + 8 * std::sin(13 * t); });
}

inline Polygon spiky(std::size_t vertices) {
    return polar(vertices, 1, [dice = Dice()](double) mutable { return dice.real(30, 100); });
}

/// Goes twice round its middle, where the fill rules differ.
inline Polygon looped(std::size_t vertices) {
    return polar(vertices, 2, [](double t) { return 70 + 28 * std::sin(t / 2); });
}

/// Each edge is broken at a random point off its middle, again and again, as real coasts are rough
/// at every scale.
inline Polygon coastline(std::size_t vertices) {
    Dice dice;
    Ring ring = smooth(7).rings[0];
    while (ring.size() < vertices) {
        Ring finer;
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 along = ring[(i + 1) % ring.size()] - ring[i];
            finer.push_back(ring[i]);
            if (ring.size() + i < vertices)
                finer.push_back(ring[i] + along / 2 + quarterTurn(along) * dice.real(-0.35, 0.35));
        }
        ring = std::move(finer);
    }
    return {{ring}};
}

} // namespace chalkline::bench
