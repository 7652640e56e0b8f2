#include "app/files/svg_filter.h"

#include "app/files/embedded_scene.h"
#include "app/files/text_input.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace chalkline {
namespace {

constexpr int deepestSvg = 200;

class SvgFilter {
public:
    SvgFilter(const QString& text, ImportBuilder& builder)
        : m_in(text), m_builder(builder), m_out(&m_result.shapes) {}

    FilteredSvg run() {
        if (m_in.readNextStartElement() && m_in.name() != u"svg")
            m_in.raiseError("this is XML, but not SVG");
        if (!m_in.hasError())
            copyElement(0);
        if (m_in.hasError())
            throw ReadFailure{{placeIn(m_in), m_in.errorString().toStdString()}};
        if (m_result.scene.isEmpty() && sizeOf(0, 0) > 20 * limits::objects)
            throw tooMany();
        return std::move(m_result);
    }

private:
    /// An element that was kept, for counting how much would be drawn.
    struct Node {
        std::vector<std::size_t> children;
        QString uses;
        std::optional<std::size_t> size;
    };

    static ReadFailure tooMany() {
        return {
            {{},
             sentence(
                 "its elements refer to each other without end, or beyond the limit of {0} objects",
                 groupedText(limits::objects))}};
    }

    std::size_t sizeOf(std::size_t index, int depth) {
        Node& node = m_nodes[index];
        if (depth > 2 * deepestSvg)
            throw tooMany();
        if (!node.size) {
            std::size_t size =
                1 + (m_ids.contains(node.uses) ? sizeOf(m_ids.value(node.uses), depth + 1) : 0);
            for (const std::size_t child : node.children)
                size += sizeOf(child, depth + 1);
            node.size = std::min(size, 100 * limits::objects);
        }
        return *node.size;
    }

    /// Qt draws neither nested pictures nor symbols, but it draws groups.
    QString placementOf(const QXmlStreamAttributes& attributes) const {
        static const QRegularExpression gap("[\\s,]+");
        const auto number = [&](const char* name) {
            return attributes.value(name).toString().remove("px").toDouble();
        };
        QString transform = QString("translate(%1 %2)").arg(number("x")).arg(number("y"));
        const QStringList box =
            attributes.value("viewBox").toString().split(gap, Qt::SkipEmptyParts);
        if (box.size() == 4 && number("width") > 0 && number("height") > 0 &&
            box[2].toDouble() > 0 && box[3].toDouble() > 0) {
            const double scale =
                std::min(number("width") / box[2].toDouble(), number("height") / box[3].toDouble());
            transform += QString(" translate(%1 %2) scale(%3) translate(%4 %5)")
                             .arg(number("width") / 2)
                             .arg(number("height") / 2)
                             .arg(scale)
                             .arg(-box[0].toDouble() - box[2].toDouble() / 2)
                             .arg(-box[1].toDouble() - box[3].toDouble() / 2);
        }
        return transform;
    }

    void copyAttributes(std::size_t index, bool isNested) {
        static const QRegularExpression effect(R"((clip-path|mask|marker(-\w+)?)\s*[:=]\s*url)");
        const QXmlStreamAttributes attributes = m_in.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString name = attribute.name().toString();
            const QString value = attribute.value().toString();
            if (const auto found = effect.match(name + '=' + value); found.hasMatch())
                m_builder.skip(found.captured(1).startsWith("marker")
                                   ? "marker on a line"
                                   : "clip or mask (the shape is kept whole)");
            if (name == "href" && value.startsWith('#')) {
                m_nodes[index].uses = value.mid(1);
                m_out.writeAttribute("xlink:href", value);
            } else if (name == "href" && m_in.name() == u"use") {
                m_builder.skip("reference to another file");
            } else if (attribute.namespaceUri().isEmpty() && name != "href" &&
                       !(isNested && name == "transform")) {
                m_out.writeAttribute(name, value);
            }
            if (name == "id")
                m_ids.insert(value, index);
        }
        if (isNested)
            m_out.writeAttribute("transform", attributes.value("transform").toString() + ' ' +
                                                  placementOf(attributes));
    }

    void copyElement(int depth) {
        static const QStringList kept{
            "svg",     "g",        "a",       "symbol",         "switch",         "defs",
            "use",     "style",    "path",    "rect",           "circle",         "ellipse",
            "line",    "polyline", "polygon", "linearGradient", "radialGradient", "stop",
            "metadata"};
        static const QHash<QString, const char*> listed{{"text", "text"},
                                                        {"flowRoot", "text"},
                                                        {"image", "image"},
                                                        {"script", "script"},
                                                        {"foreignObject", "embedded page"},
                                                        {"animate", "animation"},
                                                        {"animateTransform", "animation"},
                                                        {"animateMotion", "animation"}};
        const QString name = m_in.name().toString();
        if (depth > deepestSvg)
            return m_in.raiseError(
                QString("elements are nested over the limit of %1 deep").arg(deepestSvg));
        if (m_in.namespaceUri() == QLatin1String(sceneNamespace)) {
            m_result.scene = QByteArray::fromBase64(m_in.readElementText().toLatin1());
            return;
        }
        if (!kept.contains(name)) {
            if (listed.contains(name))
                m_builder.skip(listed.value(name));
            return m_in.skipCurrentElement();
        }

        const bool isNested = depth > 0 && (name == "svg" || name == "symbol");
        if (name == "symbol")
            m_out.writeStartElement("defs");
        m_out.writeStartElement(isNested || name == "a" ? "g" : name);
        if (depth == 0) {
            m_out.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
            m_out.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
        }
        const std::size_t index = m_nodes.size();
        m_nodes.emplace_back();
        copyAttributes(index, isNested);
        if (name == "style") {
            if (!m_in.attributes().hasAttribute("type"))
                m_out.writeAttribute("type", "text/css");
            m_out.writeCharacters(m_in.readElementText(QXmlStreamReader::SkipChildElements));
        }
        while (name != "style" && m_in.readNextStartElement()) {
            const std::size_t child = m_nodes.size();
            copyElement(depth + 1);
            if (child < m_nodes.size())
                m_nodes[index].children.push_back(child);
        }
        m_out.writeEndElement();
        if (name == "symbol")
            m_out.writeEndElement();
    }

    QXmlStreamReader m_in;
    ImportBuilder& m_builder;
    FilteredSvg m_result;
    QXmlStreamWriter m_out;
    std::vector<Node> m_nodes;
    QHash<QString, std::size_t> m_ids;
};

} // namespace

FilteredSvg filterSvg(const QString& text, ImportBuilder& builder) {
    return SvgFilter(text, builder).run();
}

} // namespace chalkline
