#include "app/files/svg/document.h"

#include "app/files/embedded_scene.h"
#include "app/files/text_input.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace chalkline::svg {
namespace {

constexpr int deepest = 200;
constexpr std::size_t mostElements = 10 * limits::objects;

} // namespace

class Document::Parser {
public:
    Parser(Document& document, const QString& text, ImportBuilder& builder)
        : m_document(document), m_xml(text), m_builder(builder) {}

    void parse() {
        while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement)
            if (m_xml.processingInstructionTarget() == u"xml-stylesheet")
                m_builder.skip(tr("style sheet in another file"));
        if (!m_xml.hasError() && m_xml.name() != u"svg")
            m_xml.raiseError(tr("this is XML, but not SVG"));
        if (!m_xml.hasError())
            readElement(nullptr, 0);
        if (m_xml.hasError())
            throw ReadFailure{{placeIn(m_xml), m_xml.errorString().toStdString()}};
    }

private:
    void readElement(Element* parent, int depth) {
        if (depth > deepest)
            return m_xml.raiseError(QString::fromStdString(sentence(
                tr("elements are nested over the limit of {0} deep"), std::to_string(deepest))));
        if (m_document.m_elements.size() == mostElements)
            return m_xml.raiseError(QString::fromStdString(
                trCounted("the file is over the limit of {0} element",
                          "the file is over the limit of {0} elements", mostElements)));
        const QStringView space = m_xml.namespaceUri();
        if (space == QLatin1String(sceneNamespace)) {
            m_document.m_scene = QByteArray::fromBase64(m_xml.readElementText().toLatin1());
            return;
        }
        if (parent && !space.isEmpty() && space != u"http://www.w3.org/2000/svg")
            return m_xml.skipCurrentElement(); // An editor's own settings.

        Element& element =
            m_document.m_elements.emplace_back(Element{m_xml.name().toString(), {}, parent});
        for (const QXmlStreamAttribute& attribute : m_xml.attributes())
            if (attribute.namespaceUri().isEmpty() || attribute.name() == u"href")
                element.attributes.insert(attribute.name().toString(),
                                          attribute.value().toString());
        if (const QString id = element.attributes.value("id");
            !id.isEmpty() && !m_document.m_ids.contains(id))
            m_document.m_ids.insert(id, &element);
        if (parent) {
            element.position = parent->children.size();
            parent->children.push_back(&element);
        }
        if (element.name == "style")
            m_document.m_styleSheet +=
                m_xml.readElementText(QXmlStreamReader::SkipChildElements) + '\n';
        while (element.name != "style" && m_xml.readNextStartElement())
            readElement(&element, depth + 1);
    }

    Document& m_document;
    QXmlStreamReader m_xml;
    ImportBuilder& m_builder;
};

Document::Document(const QString& text, ImportBuilder& builder) {
    Parser(*this, text, builder).parse();
    QHash<const Element*, std::size_t> known;
    if (m_scene.isEmpty())
        drawnSize(root(), 0, known);
}

/// How many elements it comes to, counting each use of another.
std::size_t Document::drawnSize(const Element& element, int depth,
                                QHash<const Element*, std::size_t>& known) const {
    if (const auto found = known.constFind(&element); found != known.constEnd())
        return *found;
    std::vector<const Element*> parts = element.children;
    if (const Element* used =
            element.name == "use" ? find(element.attributes.value("href")) : nullptr)
        parts.push_back(used);
    std::size_t size = 1;
    for (const Element* part : parts) {
        if (depth > 2 * deepest || (size += drawnSize(*part, depth + 1, known)) > mostElements)
            throw ReadFailure{{{},
                               trCounted("its elements refer to each other without end, or beyond "
                                         "the limit of {0} object",
                                         "its elements refer to each other without end, or beyond "
                                         "the limit of {0} objects",
                                         limits::objects)}};
    }
    known.insert(&element, size);
    return size;
}

const Element* Document::find(const QString& reference) const {
    static const QRegularExpression local(R"(^\s*(?:url\(\s*['"]?)?#([^'")\s]+))");
    return m_ids.value(local.match(reference).captured(1));
}

} // namespace chalkline::svg
