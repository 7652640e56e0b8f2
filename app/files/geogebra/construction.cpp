#include "app/files/geogebra/construction.h"

#include "app/files/text_input.h"
#include "core/numbers/number_text.h"
#include "core/text/words.h"

#include <QMap>
#include <QXmlStreamReader>

#include <cmath>
#include <map>

namespace chalkline::geogebra {
namespace {

/// a0, a1, ... a10, in the order of their numbers.
QStringList numberedValues(const QXmlStreamAttributes& attributes) {
    QMap<int, QString> values;
    for (const QXmlStreamAttribute& attribute : attributes)
        values.insert(attribute.name().mid(1).toInt(), attribute.value().toString().trimmed());
    return values.values();
}

class ConstructionReader {
public:
    explicit ConstructionReader(const QByteArray& xml) : m_xml(xml) {}

    Construction read() {
        if (m_xml.readNextStartElement() && m_xml.name() != u"geogebra")
            m_xml.raiseError(tr("this is not a GeoGebra construction"));
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"construction")
                readSteps();
            else if (m_xml.name() == u"euclidianView" && m_result.view.parts.isEmpty())
                readParts(m_result.view);
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            throw ReadFailure{
                {"geogebra.xml, " + placeIn(m_xml), m_xml.errorString().toStdString()}};
        return std::move(m_result);
    }

private:
    QString attribute(const char* name) const { return m_xml.attributes().value(name).toString(); }

    void readSteps() {
        m_result.title = attribute("title");
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"element") {
                readElement();
            } else if (m_xml.name() == u"command") {
                readCommand();
            } else {
                if (m_xml.name() == u"expression")
                    m_announced[attribute("label")].expression = attribute("exp");
                m_xml.skipCurrentElement();
            }
        }
    }

    void readCommand() {
        const auto command = std::make_shared<Command>(Command{attribute("name")});
        QStringList outputs;
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
            if (m_xml.name() == u"input" || m_xml.name() == u"output")
                (m_xml.name() == u"input" ? command->inputs : outputs) =
                    numberedValues(m_xml.attributes());
        for (const QString& output : std::as_const(outputs))
            m_announced[output] = {.command = command, .firstOutput = outputs.first()};
    }

    void readElement() {
        Element element = m_announced.take(attribute("label"));
        element.type = attribute("type");
        element.label = attribute("label");
        if (element.command)
            element.rank = m_outputCounts[{element.command.get(), element.type}]++;
        readParts(element);
        m_result.elements.push_back(std::move(element));
    }

    void readParts(Element& element) {
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
            element.parts.insert(m_xml.name().toString(), m_xml.attributes());
    }

    QXmlStreamReader m_xml;
    Construction m_result;
    QHash<QString, Element> m_announced; ///< Definitions come just before their elements.
    std::map<std::pair<const Command*, QString>, std::size_t> m_outputCounts;
};

} // namespace

QString Element::text(const char* part, const char* attribute) const {
    return parts.value(part).value(attribute).toString();
}

std::optional<double> Element::number(const char* part, const char* attribute) const {
    const auto value = parseNumber(text(part, attribute).toStdString());
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<Vec2> Element::place(const char* part) const {
    const auto x = number(part, "x");
    const auto y = number(part, "y");
    const double z = text(part, "z").isEmpty() ? 1 : number(part, "z").value_or(0);
    if (!x || !y || z == 0 || !std::isfinite(*x / z + *y / z))
        return std::nullopt;
    return Vec2{*x / z, *y / z};
}

Construction readConstruction(const QByteArray& xml) {
    return ConstructionReader(xml).read();
}

} // namespace chalkline::geogebra
