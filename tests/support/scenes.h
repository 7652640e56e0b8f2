#pragma once

#include "core/drawing/picture.h"
#include "core/scene/object_maker.h"

namespace chalkline::test {

inline const Polygon square{{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}}};
inline const Polygon pentagram{{{{13, 7}, {16, -2}, {8, 4}, {18, 4}, {10, -2}}}};
inline const Polygon letterL{{{{0, 0}, {4, 0}, {4, 2}, {2, 2}, {2, 4}, {0, 4}}}};

/// A scene whose objects get the usual names: u, v, P, Q, S, T, r.
inline Scene sceneOf(std::initializer_list<Shape> shapes) {
    Scene scene;
    ObjectMaker maker;
    for (const Shape& shape : shapes)
        scene.add(maker.make(shape));
    return scene;
}

inline std::vector<page::Words> wordsIn(const Picture& picture) {
    std::vector<page::Words> words;
    for (const Element& element : picture.elements)
        if (const auto* found = std::get_if<page::Words>(&element))
            words.push_back(*found);
    return words;
}

/// Stands in for a font: every byte is 0.6 of the size wide.
class FixedMetrics : public TextMetrics {
public:
    double width(const std::string& line, Font font) const override {
        return 0.6 * font.size * static_cast<double>(line.size());
    }
};

} // namespace chalkline::test
