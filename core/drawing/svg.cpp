#include "core/drawing/svg.h"

#include "core/numbers/number_text.h"

#include <cmath>

namespace chalkline {

namespace {

std::string pathData(const std::vector<std::vector<Vec2>>& runs, const char* ending) {
    std::string data;
    for (const auto& run : runs) {
        for (std::size_t i = 0; i < run.size(); ++i)
            data.append(i == 0 ? "M" : "L")
                .append(svgNumber(run[i].x))
                .append(" ")
                .append(svgNumber(run[i].y));
        data += run.empty() ? "" : ending;
    }
    return data;
}

class SvgElements {
public:
    SvgElements(Markup& parent, const MaskEncoder& encode) : m_parent(parent), m_encode(encode) {}

    void operator()(const page::Lines& lines) {
        if (lines.runs.empty())
            return;
        begin("path").set("fill", "none");
        stroke(lines.pen);
        last().set("d", pathData(lines.runs, ""));
    }

    void operator()(const page::Area& area) {
        if (area.rings.empty())
            return;
        begin("path");
        colour("fill", area.colour);
        if (area.fillRule == FillRule::EvenOdd)
            last().set("fill-rule", "evenodd");
        last().set("d", pathData(area.rings, "Z"));
    }

    void operator()(const page::Circle& circle) {
        begin("circle");
        number("cx", circle.centre.x);
        number("cy", circle.centre.y);
        number("r", circle.radius);
        colour("fill", circle.fill);
        if (circle.pen)
            stroke(*circle.pen);
    }

    // The halo is a second copy beneath, since not every viewer knows `paint-order`.
    void operator()(const page::Words& words) {
        if (words.halo.alpha > 0) {
            addText(words, words.halo);
            stroke({words.halo, words.haloWidth()});
            last().set("aria-hidden", "true");
        }
        addText(words, words.colour);
    }

    void operator()(const page::Mask& mask) {
        begin("image");
        number("x", mask.at.x);
        number("y", mask.at.y);
        number("width", mask.width);
        number("height", mask.height);
        last().set("href", m_encode(mask));
    }

private:
    Markup& begin(const char* tag) { return m_parent.children.emplace_back(Markup{tag}); }
    Markup& last() { return m_parent.children.back(); }
    void number(const char* name, double value) { last().set(name, svgNumber(value)); }

    void colour(const std::string& name, Rgba value) {
        last().set(name, svgColour(value));
        if (value.alpha < 1)
            last().set(name + "-opacity", svgNumber(value.alpha));
    }

    void stroke(const Pen& pen) {
        colour("stroke", pen.colour);
        number("stroke-width", pen.width);
        if (pen.dash > 0)
            last()
                .set("stroke-dasharray", svgNumber(pen.dash) + ' ' + svgNumber(pen.gap()))
                .set("stroke-linecap", "butt");
    }

    void addText(const page::Words& words, Rgba fill) {
        begin("text").add(Markup::ofText(words.text));
        number("x", words.origin().x);
        number("y", words.origin().y);
        number("font-size", std::round(words.font.size));
        if (words.font.bold)
            last().set("font-weight", "600");
        // Holds the text to its measured width where a viewer has to use another font.
        number("textLength", words.box.size().x);
        last().set("lengthAdjust", "spacingAndGlyphs").set("xml:space", "preserve");
        colour("fill", fill);
    }

    Markup& m_parent;
    const MaskEncoder& m_encode;
};

} // namespace

// A hundredth of a pixel is fine enough, and keeps the file short.
std::string svgNumber(double value) {
    return shortestText(std::round(value * 100) / 100);
}

std::string svgColour(Rgba colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const unsigned shift : {20U, 16U, 12U, 8U, 4U, 0U})
        text += digits[(colour.rgb >> shift) & 0xFU];
    return text;
}

void addSvgElement(Markup& parent, const Element& element, const MaskEncoder& encode) {
    std::visit(SvgElements(parent, encode), element);
}

Markup svgRoot(Vec2 size, std::string fontFamily) {
    return Markup{"svg"}
        .set("viewBox", "0 0 " + svgNumber(size.x) + ' ' + svgNumber(size.y))
        .set("font-family", std::move(fontFamily))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round");
}

Markup svgDocument(const Picture& picture, const SvgFile& file, const MaskEncoder& encode) {
    const auto lengthOf = [&](double Vec2::*side) {
        return file.millimetres
                   ? shortestText(std::round((*file.millimetres).*side * 1e3) / 1e3) + "mm"
                   : svgNumber(picture.size.*side);
    };
    Markup root = svgRoot(picture.size, "Inter, Helvetica, Arial, sans-serif");
    root.attributes.insert(root.attributes.begin(),
                           {{"width", lengthOf(&Vec2::x)}, {"height", lengthOf(&Vec2::y)}});
    root.set("role", "img")
        .add(Markup{"title"}.add(Markup::ofText(file.title)))
        .add(Markup{"desc"}.add(Markup::ofText(file.description)))
        .add(file.metadata);
    if (file.paper)
        root.add(Markup{"rect"}
                     .set("width", svgNumber(picture.size.x))
                     .set("height", svgNumber(picture.size.y))
                     .set("fill", svgColour(*file.paper)));
    for (const Element& element : picture.elements)
        addSvgElement(root, element, encode);
    return root;
}

} // namespace chalkline
