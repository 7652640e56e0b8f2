#include "core/drawing/shading_layout.h"

#include "core/drawing/region_layout.h"
#include "core/drawing/winding_raster.h"

#include <map>

namespace chalkline {

namespace {

using Shade = mark::Shading::Shade;

/// Gives each different shade a palette index, asking the mark only once for each case.
class ShadeIndex {
public:
    explicit ShadeIndex(const mark::Shading& shading) : m_shading(shading) {}

    std::uint8_t of(int turns, bool isInSecond) {
        constexpr std::size_t paletteSize = 256;
        const auto [entry, isNew] = m_known.try_emplace({turns, isInSecond});
        if (isNew) {
            const Shade shade = m_shading.shadeOf(turns, isInSecond);
            auto found = std::find(m_shades.begin(), m_shades.end(), shade);
            if (found == m_shades.end() && m_shades.size() < paletteSize)
                found = m_shades.insert(found, shade);
            entry->second =
                static_cast<std::uint8_t>(std::min(found, m_shades.end() - 1) - m_shades.begin());
        }
        return entry->second;
    }

    const std::vector<Shade>& shades() const { return m_shades; }

private:
    const mark::Shading& m_shading;
    std::map<std::pair<int, bool>, std::uint8_t> m_known;
    std::vector<Shade> m_shades;
};

/// The first place, from the top, where a box of this size lies on one shade alone.
std::optional<Box> roomOn(const page::Mask& mask, std::uint8_t shade, Vec2 size) {
    constexpr int stride = 6;
    constexpr int margin = 12;
    const auto isShade = [&](int x, int y) {
        return mask.pixels.begin()[std::ptrdiff_t{y} * mask.width + x] == shade;
    };
    const int width = static_cast<int>(size.x) + stride;
    const int height = static_cast<int>(size.y);
    for (int top = margin; top + height < mask.height - margin; top += stride) {
        int runStart = margin;
        for (int x = margin; x < mask.width - margin; x += stride) {
            if (!isShade(x, top) || !isShade(x, top + height / 2) || !isShade(x, top + height)) {
                runStart = x + stride;
            } else if (x - runStart >= width) {
                const Vec2 corner{runStart + stride / 2.0, static_cast<double>(top)};
                return Box{corner, corner + size};
            }
        }
    }
    return std::nullopt;
}

/// A shade with no room for its name gets a line in a key at the bottom left.
void addNames(Picture& picture, const page::Mask& mask, const std::vector<Shade>& shades,
              const Sheet& sheet) {
    constexpr std::size_t mostNames = 9;
    const Font font{13 * sheet.theme.textScale, true};
    const double height = lineHeight(font);
    Vec2 key{30, sheet.camera.size.y - 10};
    for (std::size_t i = 0; i < std::min(shades.size(), mostNames); ++i) {
        if (shades[i].label.empty())
            continue;
        const Vec2 size{sheet.metrics.width(shades[i].label, font), height};
        std::optional<Box> box = roomOn(mask, static_cast<std::uint8_t>(i), size);
        if (!box) {
            key.y -= height + 4;
            box = Box{key, key + size};
            picture.add(page::Circle{key + Vec2{-12, height / 2}, 7, mask.palette[i],
                                     Pen{sheet.theme.mark(shades[i].ink)}});
        }
        picture.add(page::Words{*box, shades[i].label, font, sheet.theme.text(shades[i].ink),
                                sheet.theme.mark(Ink::Paper)});
    }
}

} // namespace

void addShading(Picture& picture, const mark::Shading& shading, const Sheet& sheet) {
    const WindingRaster first =
        rasteriseWinding(ringsOnPage(*shading.polygon, sheet), sheet.camera.size);
    const WindingRaster second =
        rasteriseWinding(ringsOnPage(shading.second, sheet), sheet.camera.size);
    const int handedness = sheet.camera.yAxis == YAxis::Up ? -1 : 1; // The page has y down.

    ShadeIndex index(shading);
    page::Mask mask{first.width, first.height, std::vector<std::uint8_t>(first.numbers.size())};
    for (std::size_t i = 0; i < mask.pixels.size(); ++i) {
        const bool isAsBefore = i > 0 && first.numbers[i] == first.numbers[i - 1] &&
                                second.numbers[i] == second.numbers[i - 1];
        mask.pixels[i] = isAsBefore
                             ? mask.pixels[i - 1]
                             : index.of(first.numbers[i] * handedness, second.numbers[i] != 0);
    }
    for (const Shade& shade : index.shades())
        mask.palette.push_back(sheet.theme.mark(shade.ink).faded(shade.opacity));
    picture.add(mask);
    addNames(picture, mask, index.shades(), sheet);
}

} // namespace chalkline
