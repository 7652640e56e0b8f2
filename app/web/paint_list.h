#pragma once

#include "core/session/view.h"

namespace chalkline::web {

/// A mask's pixels as red, green, blue and alpha.
std::vector<std::uint8_t> rgbaOf(const page::Mask& mask);

/// A canvas's layers as numbers, which page/paint.ts reads straight out of the module's memory.
///
/// A colour is 0xRRGGBB and its alpha. A pen is a colour, its width, its dash and its gap. Runs are
/// their count, and for each the count of its points and then x and y of each. An element is its
/// index in `Element`, and then:
///
///     lines   pen, runs
///     area    colour, 1 for even-odd, runs
///     circle  x, y, radius, colour, pen
///     words   index in `texts`, x, y, size, 1 for bold, colour, the halo's pen
///     mask    x, y, width, height, the address of its pixels
class PaintList {
public:
    /// False if the layers are those that it has already.
    bool take(const ViewLayers& layers);

    const std::vector<double>& numbers() const { return m_numbers; }
    const std::vector<std::string>& texts() const { return m_texts; }

private:
    void put(std::initializer_list<double> numbers) { m_numbers.insert(m_numbers.end(), numbers); }
    void add(Rgba colour);
    void add(const Pen& pen);
    void add(const std::vector<std::vector<Vec2>>& runs);
    void add(const Element& element);

    std::vector<std::uint64_t> m_revisions;
    std::vector<double> m_numbers;
    std::vector<std::string> m_texts;
    std::vector<std::vector<std::uint8_t>> m_pixels;
};

} // namespace chalkline::web
