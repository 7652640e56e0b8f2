#include "app/export/svg_elements.h"

#include "app/export/picture_painter.h"
#include "core/numbers/number_text.h"

#include <QBuffer>
#include <QImage>
#include <QXmlStreamWriter>

namespace chalkline {

namespace {

QString pathData(const std::vector<std::vector<Vec2>>& runs, const char* ending) {
    QString data;
    for (const auto& run : runs) {
        for (std::size_t i = 0; i < run.size(); ++i)
            data += (i == 0 ? "M" : "L") + svgNumber(run[i].x) + ' ' + svgNumber(run[i].y);
        data += run.empty() ? "" : ending;
    }
    return data;
}

class SvgElements {
public:
    explicit SvgElements(QXmlStreamWriter& xml) : m_xml(xml) {}

    void operator()(const page::Lines& lines) {
        if (lines.runs.empty())
            return;
        m_xml.writeEmptyElement("path");
        m_xml.writeAttribute("fill", "none");
        stroke(lines.pen);
        m_xml.writeAttribute("d", pathData(lines.runs, ""));
    }

    void operator()(const page::Area& area) {
        if (area.rings.empty())
            return;
        m_xml.writeEmptyElement("path");
        colour("fill", area.colour);
        if (area.fillRule == FillRule::EvenOdd)
            m_xml.writeAttribute("fill-rule", "evenodd");
        m_xml.writeAttribute("d", pathData(area.rings, "Z"));
    }

    void operator()(const page::Circle& circle) {
        m_xml.writeEmptyElement("circle");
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
            startText(words, words.halo);
            stroke({words.halo, words.haloWidth()});
            m_xml.writeAttribute("aria-hidden", "true");
            finishText(words);
        }
        startText(words, words.colour);
        finishText(words);
    }

    void operator()(const page::Mask& mask) {
        QBuffer png;
        toQImage(mask).save(&png, "PNG");
        m_xml.writeEmptyElement("image");
        number("x", mask.at.x);
        number("y", mask.at.y);
        number("width", mask.width);
        number("height", mask.height);
        m_xml.writeAttribute("href", "data:image/png;base64," + png.data().toBase64());
    }

    void number(const char* name, double value) { m_xml.writeAttribute(name, svgNumber(value)); }

    void colour(const QString& name, Rgba value) {
        m_xml.writeAttribute(name, svgColour(value));
        if (value.alpha < 1)
            m_xml.writeAttribute(name + "-opacity", svgNumber(value.alpha));
    }

private:
    void stroke(const Pen& pen) {
        colour("stroke", pen.colour);
        number("stroke-width", pen.width);
        if (pen.dash > 0) {
            m_xml.writeAttribute("stroke-dasharray",
                                 svgNumber(pen.dash) + ' ' + svgNumber(pen.gap()));
            m_xml.writeAttribute("stroke-linecap", "butt");
        }
    }

    void startText(const page::Words& words, Rgba fill) {
        m_xml.writeStartElement("text");
        number("x", words.origin().x);
        number("y", words.origin().y);
        number("font-size", std::round(words.font.size));
        if (words.font.bold)
            m_xml.writeAttribute("font-weight", "600");
        // Holds the text to its measured width where a viewer has to use another font.
        number("textLength", words.box.size().x);
        m_xml.writeAttribute("lengthAdjust", "spacingAndGlyphs");
        m_xml.writeAttribute("xml:space", "preserve");
        colour("fill", fill);
    }

    void finishText(const page::Words& words) {
        m_xml.writeCharacters(xmlText(words.text));
        m_xml.writeEndElement();
    }

    QXmlStreamWriter& m_xml;
};

} // namespace

// A hundredth of a pixel is fine enough, and keeps the file short.
QString svgNumber(double value) {
    return QString::fromStdString(shortestText(std::round(value * 100) / 100));
}

QString svgColour(Rgba colour) {
    return toQColor(colour).name();
}

QString xmlText(const std::string& text) {
    QString result = QString::fromStdString(text);
    for (QChar& c : result)
        if (c.unicode() < 0x20 || c.unicode() >= 0xFFFE)
            c = u' ';
    return result;
}

void writeSvgElement(QXmlStreamWriter& xml, const Element& element) {
    std::visit(SvgElements(xml), element);
}

} // namespace chalkline
