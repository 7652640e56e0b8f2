#include "core/pages/column_layout.h"

#include "core/drawing/compose.h"
#include "core/numbers/sentence.h"
#include "core/pages/code_layout.h"

namespace chalkline {

namespace {

constexpr Vec2 leastForLabels{160, 120};

/// Lengths are in ems of the column's type.
class ColumnLayout {
public:
    ColumnLayout(const MethodAtStep& method, double fontSize, const Sheet& sheet)
        : m_method(method), m_index(std::min(method.step, method.trace.size() - 1)),
          m_step(method.trace.step(m_index)), m_em(fontSize),
          m_sheet(sheet), m_picture{sheet.camera.size},
          m_room(sheet.camera.page().grown(-0.45 * fontSize)) {}

    Picture finish() {
        addHeading(takeTop(1.6));
        constexpr double leastForCloseUp = 3.6;
        const Vec2 ems = m_room.size() / m_em;
        double codeSize = 0.8;
        if (ems.x > 50) {
            const Box words = takeRight(ems.x * 0.32);
            addWords(words, 0.35, 1.15);
            addCloseUp(takeRight(ems.x * 0.3));
        } else {
            const double share = ems.x < 18 ? 8.6 : ems.x < 30 ? 6.4 : 4;
            addWords(takeBottom(std::min(share, ems.y * 0.46)), 0.38, 1);
            const Vec2 left = m_room.size() / m_em;
            if (left.y < leastForCloseUp)
                codeSize = 0.95;
            else if (left.x > 1.6 * left.y && left.x > 21)
                addCloseUp(takeRight(left.x * 0.42));
            else
                addCloseUp(takeTop(std::max(left.y * 0.56, std::min(left.y - 4.6, 7.0))));
        }
        place(m_picture,
              layoutCode(codeAt(m_method.algorithm, m_step, m_method.language), m_room.size(),
                         {codeSize * m_em}, m_sheet)
                  .picture,
              m_room.min);
        return std::move(m_picture);
    }

private:
    static constexpr double gap = 0.3;

    Box takeTop(double ems) {
        const Box part{m_room.min, {m_room.max.x, m_room.min.y + (ems - gap) * m_em}};
        m_room.min.y += ems * m_em;
        return part;
    }
    Box takeBottom(double ems) {
        const Box part{{m_room.min.x, m_room.max.y - (ems - gap) * m_em}, m_room.max};
        m_room.max.y -= ems * m_em;
        return part;
    }
    Box takeRight(double ems) {
        const Box part{{m_room.max.x - (ems - 2 * gap) * m_em, m_room.min.y}, m_room.max};
        m_room.max.x -= ems * m_em;
        return part;
    }

    bool hasFinished() const { return m_index + 1 == m_method.trace.size(); }

    void write(const std::string& text, const Box& box, Font font, Ink ink,
               Lettering::Alignment alignment = Lettering::Alignment::Left) {
        addText(m_picture, text, box, {font, m_sheet.theme.text(ink), alignment}, m_sheet.metrics);
    }

    void addHeading(const Box& box) {
        const Font font{m_em, true};
        const std::string title = translated(m_method.algorithm.title);
        const double split =
            hasFinished() ? box.min.x + std::min(m_sheet.metrics.width(title, font) + m_em / 2,
                                                 box.size().x * 0.56)
                          : box.max.x;
        write(title, {box.min, {split, box.max.y}}, font,
              m_method.algorithm.isPitfall ? Ink::Vermilion : Ink::Black);
        if (hasFinished())
            write(m_method.trace.outcome().verdict, {{split, box.min.y}, box.max}, font,
                  m_method.trace.outcome().ink, Lettering::Alignment::Right);
    }

    /// The variables take the upper share of the box, and the sentence the rest.
    void addWords(const Box& box, double share, double size) {
        std::string variables;
        for (const std::string& text : variableTexts(m_step))
            variables.append(variables.empty() ? "" : ";  ").append(text);
        const double split = box.min.y + box.size().y * share;
        write(variables, {box.min, {box.max.x, split}}, {0.85 * size * m_em, true}, Ink::Blue);
        write(m_step.text, {{box.min.x, split}, box.max}, {size * m_em}, Ink::Black);
    }

    void addCloseUp(const Box& box) {
        constexpr double usualEm = 17;
        Theme theme = m_sheet.theme;
        theme.markScale = 0.7 * m_em / usualEm;
        theme.textScale =
            std::min(0.9 * m_em / usualEm, std::max(box.size().y / (leastForLabels.y + 1), 0.9));
        const Sheet sheet{{.size = box.size(), .yAxis = m_sheet.camera.yAxis},
                          theme,
                          m_sheet.metrics,
                          m_sheet.medium};
        const Thumbnail shown{thumbnailFigure(m_method.trace, m_index, m_method.objects),
                              m_method.trace.frame(m_index)};
        if (std::min(box.size().x, box.size().y) > m_em)
            place(m_picture, layoutThumbnail(shown, sheet), box.min);
    }

    const MethodAtStep& m_method;
    std::size_t m_index;
    Step m_step;
    double m_em;
    const Sheet& m_sheet;
    Picture m_picture;
    Box m_room; ///< What has not been taken yet.
};

} // namespace

std::vector<std::string> variableTexts(const Step& step) {
    std::vector<std::string> texts;
    for (const Value& value : shownValues(step))
        if (value.isSet())
            texts.push_back(sentence(value.text.starts_with("≈") ? "{0} {1}" : "{0} = {1}",
                                     value.title(), value.text));
    return texts;
}

bool hasRoomForLabels(Vec2 size, double textScale) {
    return size.x >= leastForLabels.x * textScale && size.y >= leastForLabels.y * textScale;
}

Picture layoutThumbnail(const Thumbnail& thumbnail, const Sheet& sheet) {
    const bool isLabelled = hasRoomForLabels(sheet.camera.size, sheet.theme.textScale);
    Sheet fitted = sheet;
    fitted.camera.fit(thumbnail.frame.isEmpty() ? boundsOf(thumbnail.figure) : thumbnail.frame,
                      (isLabelled ? 12 : 5) * sheet.theme.textScale);
    return cropped(isLabelled ? layout(thumbnail.figure, fitted, Backdrop::Blank)
                              : layoutMarks(thumbnail.figure.marks, fitted));
}

Picture layoutColumn(const MethodAtStep& method, double fontSize, const Sheet& sheet) {
    return ColumnLayout(method, fontSize, sheet).finish();
}

} // namespace chalkline
