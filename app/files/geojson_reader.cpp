#include "app/files/geojson_reader.h"

#include "app/files/text_input.h"
#include "core/format/json_node.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QColor>
#include <QRegularExpression>

namespace chalkline {

namespace {

QString typeOf(const JsonNode& node) {
    return QString::fromStdString(node["type"].text()).trimmed().toLower();
}

/// How likely a property is to be the feature's name. Less is likelier.
int nameRank(const QString& key) {
    static const QStringList usual{"name", "title", "label", "name_en", "admin"};
    const QString lower = key.trimmed().toLower();
    if (usual.contains(lower))
        return static_cast<int>(usual.indexOf(lower));
    return static_cast<int>(usual.size()) + (lower.contains("name") ? 0 : lower == "id" ? 2 : 1);
}

/// Whether a property says how to draw a feature, or where to read more, and so is no name.
bool isDress(const QString& key, const QString& value) {
    static const QRegularExpression keys(
        "colou?r|farbe|fill|stroke|marker|icon|symbol|style|opacity|dash",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression values(
        R"(^(#[\da-f]{3,8}$|(rgb|hsl)a?\(|\w+://|\d{4}-\d\d-\d\d))",
        QRegularExpression::CaseInsensitiveOption);
    return key.contains(keys) || value.contains(values) ||
           (value == value.toLower() && QColor(value).isValid());
}

std::string nameOf(const JsonNode& feature) {
    // Sorted, so that the order in the file does not decide between two that are as likely.
    std::map<QString, const json::Value*> properties;
    if (const json::Value* id = feature.value().find("id"))
        properties["id"] = id;
    const json::Value* listed = feature.value().find("properties");
    if (const auto* fields = listed ? listed->as<json::Fields>() : nullptr)
        for (const auto& [key, value] : *fields)
            properties[QString::fromStdString(key)] = &value;

    std::string best;
    int bestRank = 0;
    for (const auto& [key, value] : properties) {
        const int rank = nameRank(key);
        const auto number = value->toNumber();
        const auto* words = value->as<std::string>();
        const QString written = words ? QString::fromStdString(*words) : QString();
        const bool mayBeNumber = rank == nameRank("name") || rank == nameRank("id");
        const std::string text =
            number && mayBeNumber ? shortestText(*number) : written.trimmed().toStdString();
        if (rank > nameRank("admin") && rank != nameRank("id") && isDress(key, written))
            continue;
        if (!text.empty() && (best.empty() || rank < bestRank)) {
            best = text;
            bestRank = rank;
        }
    }
    return best;
}

class GeoJsonReader {
public:
    explicit GeoJsonReader(const std::string& fallbackName) : m_builder(fallbackName) {}

    void read(const JsonNode& node) {
        const auto readEach = [this](const JsonNode& item) { read(item); };
        if (node.value().as<json::Items>())
            return node.forEach(readEach);
        const QString type = typeOf(node);
        if (type == "featurecollection")
            return node["features"].forEach(readEach);
        if (type != "feature")
            readGeometry(node, {});
        else if (const auto geometry = node.find("geometry"))
            readGeometry(*geometry, nameOf(node));
        else
            m_builder.skip(tr("feature with no geometry"));
    }

    Loaded finish() { return m_builder.finish(); }

private:
    Vec2 geoPosition(const JsonNode& node) {
        if (const auto* parts = node.value().as<json::Items>(); parts && parts->size() > 2)
            m_builder.change(tr("dropped each position's height or measure"));
        return node.position(JsonNode::Source::Foreign);
    }

    /// Skips it if it is.
    bool isEmpty(const json::Value& coordinates) {
        const auto* items = coordinates.as<json::Items>();
        const bool holdsNothing = coordinates.isNull() || (items && items->empty());
        m_builder.skip(tr("empty geometry"), holdsNothing ? 1 : 0);
        return holdsNothing;
    }

    /// A collection's members may overlap, so each is an object of its own.
    void readGeometry(const JsonNode& node, const std::string& name) {
        static const QRegularExpression lines(
            "^(multi)?(linestring|curve|surface)$|^circularstring$|^compoundcurve$|^curvepolygon$");
        if (isEmpty(node.value()))
            return;
        const QString type = typeOf(node);
        Feature feature;
        const auto addPoint = [&](const JsonNode& point) {
            if (!isEmpty(point.value()))
                feature.points.push_back(geoPosition(point));
        };
        const auto addPart = [&](const JsonNode& rings) { readPart(rings, feature); };
        if (type == "geometrycollection")
            node["geometries"].forEach([&](const JsonNode& part) { readGeometry(part, name); });
        else if (type.contains(lines))
            m_builder.skip(node["type"].text());
        else if (const auto* at = node.value().find("coordinates"); at && isEmpty(*at))
            return;
        else if (type == "polygon")
            addPart(node["coordinates"]);
        else if (type == "multipolygon")
            node["coordinates"].forEach(addPart);
        else if (type == "point")
            addPoint(node["coordinates"]);
        else if (type == "multipoint")
            node["coordinates"].forEach(addPoint);
        else
            node["type"].fail(
                sentence(tr("\"{0}\" is not a GeoJSON geometry"), node["type"].text()));
        if (!node.hasFailed())
            m_builder.add(std::move(feature), name);
    }

    void readPart(const JsonNode& node, Feature& feature) {
        if (isEmpty(node.value()))
            return;
        std::vector<Ring> rings;
        node.forEach([&](const JsonNode& vertices) {
            Ring& ring = rings.emplace_back();
            vertices.forEach([&](const JsonNode& vertex) { ring.push_back(geoPosition(vertex)); });
            if (const auto problem = ringProblem(ring); problem && !isEmpty(vertices.value()))
                vertices.fail(*problem);
        });
        if (!node.hasFailed())
            feature.addPart(std::move(rings));
    }

    ImportBuilder m_builder;
};

} // namespace

Result<Loaded> readGeoJson(const json::Items& roots, const std::string& fallbackName) {
    return catchingFailure([&] {
        GeoJsonReader reader(fallbackName);
        std::optional<Error> error;
        for (std::size_t i = 0; i < roots.size(); ++i) {
            const std::string name = roots.size() == 1 ? "" : '[' + std::to_string(i) + ']';
            reader.read(JsonNode(roots[i], error, name));
            if (error)
                throw ReadFailure{*error};
        }
        return reader.finish();
    });
}

} // namespace chalkline
