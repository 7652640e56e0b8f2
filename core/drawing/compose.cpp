#include "core/drawing/compose.h"

#include "core/drawing/stroke_layout.h"
#include "core/geometry/angle.h"
#include "core/geometry/clipping.h"
#include "core/numbers/overloaded.h"

#include <sstream>

namespace chalkline {
namespace {

void addCropped(Picture& picture, const page::Lines& lines, const Box& box) {
    page::Lines kept{{}, lines.pen};
    for (const auto& run : lines.runs)
        appendClipped(kept.runs, run, box);
    if (!kept.runs.empty())
        picture.add(std::move(kept));
}

void addCropped(Picture& picture, const page::Area& area, const Box& box) {
    page::Area kept{{}, area.colour, area.fillRule};
    for (const Ring& ring : area.rings)
        if (Ring part = clipRing(ring, box); part.size() >= 3)
            kept.rings.push_back(std::move(part));
    if (!kept.rings.empty())
        picture.add(std::move(kept));
}

void addCropped(Picture& picture, const page::Circle& circle, const Box& box) {
    if (box.grown(-circle.radius).contains(circle.centre))
        return picture.add(circle);
    Ring rim;
    for (int degrees = 0; degrees <= 360; degrees += 3)
        rim.push_back(circle.centre + Angle::fromDegrees(degrees).unitVector() * circle.radius);
    addCropped(picture, page::Area{{rim}, circle.fill}, box);
    if (circle.pen)
        addCropped(picture, page::Lines{{rim}, *circle.pen}, box);
}

void addCropped(Picture& picture, const page::Words& words, const Box& box) {
    if (words.box.meets(box))
        picture.add(words);
}

void addCropped(Picture& picture, const page::Mask& mask, const Box& /*box*/) {
    picture.add(mask);
}

/// How many bytes of the word fit, which is at least one character.
std::size_t bytesThatFit(const std::string& word, double width, Font font,
                         const TextMetrics& metrics) {
    std::size_t fitting = 0;
    for (std::size_t end = 1; end <= word.size(); ++end) {
        if (end < word.size() && (static_cast<unsigned char>(word[end]) & 0xC0U) == 0x80U)
            continue;
        if (fitting > 0 && metrics.width(word.substr(0, end), font) > width)
            break;
        fitting = end;
    }
    return fitting;
}

} // namespace

Picture cropped(const Picture& picture) {
    Picture result{picture.size};
    for (const Element& element : picture.elements)
        std::visit(
            [&](const auto& part) {
                addCropped(result, part, Box{{}, picture.size});
            },
            element);
    return result;
}

void slide(Picture& part, Vec2 by) {
    const auto shift = [by](std::vector<std::vector<Vec2>>& lists) {
        for (auto& points : lists)
            for (Vec2& point : points)
                point = point + by;
    };
    const Overloaded move{[&](page::Lines& lines) { shift(lines.runs); },
                          [&](page::Area& area) { shift(area.rings); },
                          [&](page::Circle& circle) { circle.centre = circle.centre + by; },
                          [&](page::Words& words) {
                              words.box = {words.box.min + by, words.box.max + by};
                          },
                          [&](page::Mask& mask) { mask.at = mask.at + by; }};
    for (Element& element : part.elements)
        std::visit(move, element);
}

void place(Picture& page, Picture part, Vec2 at) {
    slide(part, at);
    page.append(std::move(part));
}

Ring roundedBox(const Box& box, double radius) {
    if (radius < 1)
        return cornersOf(box);
    Ring ring;
    double degrees = 180;
    for (const Vec2 centre : cornersOf(box.grown(-radius))) {
        for (const double turn : {0, 30, 60, 90})
            ring.push_back(centre + Angle::fromDegrees(degrees + turn).unitVector() * radius);
        degrees += 90;
    }
    return ring;
}

void addFrame(Picture& page, const Box& box, const Pen& pen) {
    Ring outline = roundedBox(box, 7);
    outline.push_back(outline.front());
    page.add(page::Lines{{outline}, pen});
}

std::vector<std::string> wrapLines(const std::string& text, double width, Font font,
                                   const TextMetrics& metrics) {
    std::vector<std::string> lines;
    std::istringstream paragraphs(text);
    for (std::string paragraph; std::getline(paragraphs, paragraph);) {
        lines.emplace_back();
        int openBrackets = 0;
        std::vector<std::string> words; // "(3, 4)" and "x = 5 + y" each count as one.
        std::istringstream stream(paragraph);
        for (std::string word; stream >> word;) {
            const auto isSign = [](std::string_view s) {
                constexpr std::array signs{"=", "≈", " +", " −", " ·", " ×", " :"};
                return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) {
                    return s.ends_with(sign) || s == sign.substr(1);
                });
            };
            const bool isGlued = !words.empty() && words.back().size() < 24 &&
                                 (openBrackets > 0 || isSign(word) || isSign(words.back())) &&
                                 metrics.width(words.back() + " " + word, font) <= width;
            openBrackets += static_cast<int>(std::count(word.begin(), word.end(), '(') -
                                             std::count(word.begin(), word.end(), ')'));
            (isGlued ? words.back() : words.emplace_back()) += (isGlued ? " " : "") + word;
        }
        for (std::string word : words) {
            if (!lines.back().empty() && metrics.width(lines.back() + " " + word, font) > width)
                lines.emplace_back();
            while (metrics.width(word, font) > width &&
                   bytesThatFit(word, width, font, metrics) < word.size()) {
                lines.back() = word.substr(0, bytesThatFit(word, width, font, metrics));
                word.erase(0, lines.back().size());
                lines.emplace_back();
            }
            lines.back() += (lines.back().empty() ? "" : " ") + word;
        }
    }
    return lines;
}

double addText(Picture& page, const std::string& text, const Box& box, Lettering lettering,
               const TextMetrics& metrics) {
    constexpr double leastSize = 7;
    Font& font = lettering.font;
    font.size = std::round(font.size);
    std::vector<std::string> lines;
    for (;; --font.size) {
        lines = wrapLines(text, box.size().x, font, metrics);
        if (font.size <= leastSize ||
            static_cast<double>(lines.size()) * lineHeight(font) <= box.size().y + 1)
            break;
    }
    double top = box.min.y;
    for (const std::string& line : lines) {
        if (top > box.min.y && top + lineHeight(font) > box.max.y + 1)
            break;
        const double width = metrics.width(line, font);
        const double left =
            box.min.x + (box.size().x - width) * static_cast<int>(lettering.alignment) / 2;
        page.add(page::Words{{{left, top}, {left + width, top + lineHeight(font)}},
                             line,
                             font,
                             lettering.colour,
                             {0, 0}});
        top += lineHeight(font);
    }
    return top - box.min.y;
}

} // namespace chalkline
