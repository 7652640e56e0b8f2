#include "app/files/ggb_reader.h"

#include "app/files/ggb_expressions.h"
#include "app/files/text_input.h"
#include "app/files/unzip.h"
#include "core/geometry/angle.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/edits.h"
#include "core/text/words.h"

#include <QColor>
#include <QSet>
#include <QXmlStreamReader>

namespace chalkline {
namespace {

struct GgbCommand {
    QString name;
    QStringList inputs;
    QStringList outputs;
};

struct GgbElement {
    QString type;
    QString label;
    bool isShown = false;
    bool hasScript = false;
    std::optional<Colour> colour;
    QXmlStreamAttributes coords;
    QXmlStreamAttributes start;
    QString value;     ///< Of a number or a switch.
    QString condition; ///< If it has one, that decides whether it is shown.
};

/// a0, a1, ... a10, in the order of their numbers.
QStringList numberedValues(const QXmlStreamAttributes& attributes) {
    QMap<int, QString> values;
    for (const QXmlStreamAttribute& attribute : attributes)
        values.insert(attribute.name().mid(1).toInt(), attribute.value().toString().trimmed());
    return values.values();
}

std::optional<Vec2> pairOf(QStringView x, QStringView y, double divisor = 1) {
    const auto across = parseNumber(x.toString().toStdString());
    const auto up = parseNumber(y.toString().toStdString());
    if (!across || !up || divisor == 0 || !std::isfinite(length(Vec2{*across, *up} / divisor)))
        return std::nullopt;
    return Vec2{*across, *up} / divisor;
}

std::optional<Vec2> homogeneous(const QXmlStreamAttributes& attributes) {
    const double z = attributes.hasAttribute("z")
                         ? parseNumber(attributes.value("z").toString().toStdString()).value_or(0)
                         : 1;
    return pairOf(attributes.value("x"), attributes.value("y"), z);
}

class GeoGebraReader {
public:
    explicit GeoGebraReader(const QByteArray& xml) : m_xml(xml), m_builder("poly") {}

    Loaded read() {
        if (m_xml.readNextStartElement() && m_xml.name() != u"geogebra")
            m_xml.raiseError(tr("this is not a GeoGebra construction"));
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"construction")
                readConstruction();
            else
                m_xml.skipCurrentElement();
        }
        if (m_xml.hasError())
            throw ReadFailure{
                {"geogebra.xml, " + placeIn(m_xml), m_xml.errorString().toStdString()}};

        for (GgbElement& element : m_elements)
            if (!element.condition.isEmpty())
                element.isShown = ggbCondition(element.condition, m_lookUp).value_or(false);
        for (const GgbElement& element : m_elements)
            if (element.type == "polygon" && element.isShown && ringOf(element))
                for (const QString& output : m_madeBy.value(element.label).outputs)
                    m_partsOfPolygons.insert(output);
        for (const GgbElement& element : m_elements)
            add(element);
        Loaded loaded = m_builder.finish();
        loaded.scene.title = m_title.toStdString();
        return loaded;
    }

private:
    void readConstruction() {
        m_title = m_xml.attributes().value("title").toString();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"element")
                readElement();
            else if (m_xml.name() == u"command")
                readCommand();
            else
                m_xml.skipCurrentElement();
        }
    }

    void readCommand() {
        GgbCommand command{m_xml.attributes().value("name").toString()};
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement())
            if (m_xml.name() == u"input" || m_xml.name() == u"output")
                (m_xml.name() == u"input" ? command.inputs : command.outputs) =
                    numberedValues(m_xml.attributes());
        for (const QString& output : std::as_const(command.outputs))
            m_madeBy.insert(output, command);
    }

    void readElement() {
        GgbElement element{m_xml.attributes().value("type").toString(),
                           m_xml.attributes().value("label").toString()};
        element.isShown = element.type != "numeric"; // Unless it says otherwise.
        for (; m_xml.readNextStartElement(); m_xml.skipCurrentElement()) {
            const QXmlStreamAttributes attributes = m_xml.attributes();
            const auto part = [&](const char* name) {
                return std::clamp(attributes.value(name).toInt(), 0, 255);
            };
            if (m_xml.name() == u"show")
                element.isShown = attributes.value("object") != u"false";
            else if (m_xml.name() == u"objColor")
                element.colour = nearestColour({part("r"), part("g"), part("b")});
            else if (m_xml.name() == u"value")
                element.value = attributes.value("val").toString();
            else if (m_xml.name() == u"condition")
                element.condition = attributes.value("showObject").toString();
            else if (m_xml.name() == u"coords")
                element.coords = attributes;
            else if (m_xml.name() == u"startPoint")
                element.start = attributes;
            else if (m_xml.name().endsWith(u"script"))
                element.hasScript = true;
        }
        m_byLabel.insert(element.label, m_elements.size());
        m_elements.push_back(std::move(element));
    }

    const GgbElement* find(const QString& label, const char* type) const {
        const GgbElement* element =
            m_byLabel.contains(label) ? &m_elements[m_byLabel.value(label)] : nullptr;
        return element && element->type == type ? element : nullptr;
    }

    std::optional<Shape> valueOf(const QString& label) const {
        if (!m_byLabel.contains(label))
            return std::nullopt;
        const GgbElement& element = m_elements[m_byLabel.value(label)];
        if (element.type == "boolean")
            return Slider{element.value == "true" ? 1.0 : 0.0};
        const auto number = parseNumber(element.value.toStdString());
        if (element.type == "numeric" && number)
            return Slider{*number};
        const auto at = element.type == "point" ? homogeneous(element.coords)
                        : element.type == "vector"
                            ? pairOf(element.coords.value("x"), element.coords.value("y"))
                            : std::nullopt;
        return at ? std::optional<Shape>(Point{*at}) : std::nullopt;
    }

    /// A point's label, or an expression.
    std::optional<Vec2> pointOf(const QString& input) const {
        if (const GgbElement* point = find(input, "point"))
            return homogeneous(point->coords);
        return find(input, "vector") ? std::nullopt : ggbPoint(input, m_lookUp);
    }

    std::optional<std::vector<Vec2>> pointsOf(const QStringList& inputs, qsizetype least) const {
        std::vector<Vec2> points;
        for (const QString& input : inputs) {
            const auto point = pointOf(input);
            if (!point)
                return std::nullopt;
            points.push_back(*point);
        }
        return inputs.size() < least ? std::nullopt : std::optional(points);
    }

    /// Polygon(A, B, 6) and Segment(A, 5) end in a number, and give their other points as outputs.
    QStringList cornersOf(const GgbCommand& command) const {
        QStringList made;
        for (const QString& output : command.outputs)
            if (find(output, "point"))
                made.append(output);
        const bool endsInOption = !made.isEmpty() || command.inputs.endsWith("true");
        return command.inputs.mid(0, command.inputs.size() - (endsInOption ? 1 : 0)) + made;
    }

    std::optional<Ring> ringOf(const GgbElement& polygon) const {
        const GgbCommand command = m_madeBy.value(polygon.label);
        return command.name == "Polygon" ? pointsOf(cornersOf(command), 3) : std::nullopt;
    }

    std::optional<Shape> vectorOf(const GgbElement& element) const {
        const auto components = pairOf(element.coords.value("x"), element.coords.value("y"));
        std::optional<Vec2> tail = Vec2{};
        if (const GgbCommand command = m_madeBy.value(element.label);
            command.name == "Vector" && command.inputs.size() == 2)
            tail = pointOf(command.inputs[0]);
        if (!element.start.isEmpty())
            tail = element.start.hasAttribute("exp")
                       ? pointOf(element.start.value("exp").toString())
                       : homogeneous(element.start);
        return components && tail ? std::optional<Shape>(Vector{*tail, *components}) : std::nullopt;
    }

    std::optional<Shape> segmentOf(const GgbElement& element) const {
        const GgbCommand command = m_madeBy.value(element.label);
        const auto points = pointsOf(cornersOf(command), 2);
        if (!points)
            return std::nullopt;
        if (command.name == "Segment" || command.name.compare("PolyLine", Qt::CaseInsensitive) == 0)
            return wallThrough(*points);
        // The edge of a polygon that is itself hidden.
        const auto edge = static_cast<std::size_t>(command.outputs.indexOf(element.label) - 1);
        if (command.name != "Polygon" || edge >= points->size())
            return std::nullopt;
        return Segment{(*points)[edge], (*points)[(edge + 1) % points->size()]};
    }

    std::optional<Shape> rayOf(const GgbElement& element) const {
        const GgbCommand command = m_madeBy.value(element.label);
        const auto from = command.name == "Ray" && command.inputs.size() == 2
                              ? pointOf(command.inputs[0])
                              : std::nullopt;
        if (!from)
            return std::nullopt;
        if (const auto through = pointOf(command.inputs[1]))
            return Ray{*from, *through, true};
        // The line ax + by + c = 0 runs along (b, -a).
        const auto normal = pairOf(element.coords.value("x"), element.coords.value("y"));
        return normal ? std::optional<Shape>(
                            Ray{*from, cleanSum(*from, {normal->y, -normal->x}), true})
                      : std::nullopt;
    }

    void add(const GgbElement& element) {
        const std::string type = element.type.toStdString();
        if (element.hasScript)
            m_builder.skip(tr("script"));
        if (type == "segment" && m_partsOfPolygons.contains(element.label))
            return;
        if (!element.isShown && !element.condition.isEmpty())
            return m_builder.skip(sentence(tr("{0} that is shown only on a condition"), type));
        if (!element.isShown)
            return m_builder.skip(type == "numeric" ? tr("number")
                                                    : sentence(tr("hidden {0}"), type));

        std::optional<Shape> shape;
        if (type == "point") {
            if (const auto at = homogeneous(element.coords))
                shape = Point{*at};
        } else if (type == "polygon") {
            if (auto ring = ringOf(element))
                shape = Polygon{{oriented(std::move(*ring), RingRole::Outer)}};
        } else if (type == "vector" || type == "ray") {
            shape = type == "ray" ? rayOf(element) : vectorOf(element);
        } else if (type == "segment" || type == "polyline") {
            shape = segmentOf(element);
        } else {
            return m_builder.skip(type == "numeric" ? tr("slider") : type);
        }
        if (shape)
            m_builder.addObject(std::move(*shape), element.label.toStdString(), element.colour);
        else
            m_builder.skip(
                sentence(tr("{0} that is undefined, or whose place is not stored"), type));
    }

    QXmlStreamReader m_xml;
    ImportBuilder m_builder;
    QString m_title;
    std::vector<GgbElement> m_elements;
    QHash<QString, std::size_t> m_byLabel;
    QHash<QString, GgbCommand> m_madeBy;
    QSet<QString> m_partsOfPolygons;
    GgbLookup m_lookUp = [this](const QString& label) { return valueOf(label); };
};

} // namespace

Result<Loaded> readGeoGebraXml(const QByteArray& xml) {
    return catchingFailure([&] { return GeoGebraReader(xml).read(); });
}

Result<Loaded> readGgb(const QByteArray& archive) {
    const auto xml = unzipEntry(archive, "geogebra.xml");
    return xml ? readGeoGebraXml(*xml) : xml.error();
}

} // namespace chalkline
