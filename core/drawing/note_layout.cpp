#include "core/drawing/note_layout.h"

#include "core/drawing/compose.h"
#include "core/numbers/limits.h"

#include <algorithm>
#include <sstream>

namespace chalkline {
namespace {

constexpr double frameGap = 4;

/// Never in the middle of a character.
std::string firstBytes(const std::string& text, std::size_t most) {
    while (most < text.size() && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U)
        --most;
    return text.substr(0, most);
}

} // namespace

// A long note is given more width, so that it stays a block and not a column.
double wrapWidthOf(const mark::Note& note, const Sheet& sheet) {
    constexpr double usual = 380;
    constexpr double widest = 900;
    const double suiting =
        std::clamp(18 * std::sqrt(static_cast<double>(note.text.size())), usual, widest);
    return note.wrapWidth.value_or(suiting) * sheet.theme.textScale;
}

std::vector<page::Words> linesOf(const mark::Note& note, const Sheet& sheet) {
    constexpr std::size_t mostLines = 60;
    constexpr std::size_t mostBytes = 8000;
    const Font font = noteFont(sheet.theme);
    const double width = wrapWidthOf(note, sheet);
    std::vector<std::string> texts;
    std::istringstream paragraphs(firstBytes(note.text, mostBytes));
    for (std::string paragraph; texts.size() <= mostLines && std::getline(paragraphs, paragraph);) {
        if (sheet.metrics.width(paragraph, font) <= width) // Then its spaces stay as they are.
            texts.push_back(paragraph);
        else
            for (std::string& line : wrapLines(paragraph, width, font, sheet.metrics))
                texts.push_back(std::move(line));
    }
    if (texts.size() > mostLines || note.text.size() > mostBytes) {
        texts.resize(std::min(texts.size(), mostLines));
        texts.back() += " …";
    }

    Vec2 corner = sheet.camera.toPage(note.at) - Vec2{0, lineHeight(font) / 2};
    std::vector<page::Words> lines;
    for (std::string& text : texts) {
        const Box box{corner, corner + Vec2{sheet.metrics.width(text, font), lineHeight(font)}};
        lines.push_back(
            {box, std::move(text), font, sheet.theme.text(note.ink), sheet.theme.mark(Ink::Paper)});
        corner.y += lineHeight(font);
    }
    return lines;
}

Box noteFrame(const mark::Note& note, const Sheet& sheet) {
    Box box = noteBounds(note, sheet);
    if (note.wrapWidth)
        box.max.x = box.min.x + wrapWidthOf(note, sheet);
    return box.grown(frameGap);
}

Vec2 noteGrip(const mark::Note& note, const Sheet& sheet) {
    const Box frame = noteFrame(note, sheet);
    return {frame.max.x, frame.centre().y};
}

double wrapWidthFor(const mark::Note& note, Vec2 grip, const Sheet& sheet) {
    const double pixels = grip.x - frameGap - sheet.camera.toPage(note.at).x;
    return std::clamp(std::ceil(pixels / sheet.theme.textScale), limits::leastNoteWidth,
                      limits::noteWidth);
}

} // namespace chalkline
