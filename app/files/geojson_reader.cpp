#include "app/files/geojson_reader.h"

#include "app/files/json_input.h"
#include "app/files/text_input.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include <QJsonObject>

namespace chalkline {

namespace {

QString typeOf(const JsonNode& node) {
    return QString::fromStdString(node["type"].text()).trimmed().toLower();
}

Vec2 geoPosition(const JsonNode& node) {
    return node.position(JsonNode::Source::Foreign);
}

/// How likely a property is to be the feature's name. Less is likelier.
int nameRank(const QString& key) {
    static const QStringList usual{"name", "title", "label", "name_en", "admin"};
    const QString lower = key.trimmed().toLower();
    if (usual.contains(lower))
        return static_cast<int>(usual.indexOf(lower));
    return static_cast<int>(usual.size()) + (lower.contains("name") ? 0 : lower == "id" ? 2 : 1);
}

std::string nameOf(const JsonNode& feature) {
    QJsonObject properties = feature.value()["properties"].toObject();
    if (!properties.contains("id"))
        properties.insert("id", feature.value()["id"]);
    std::string best;
    int bestRank = 0;
    for (auto property = properties.constBegin(); property != properties.constEnd(); ++property) {
        const int rank = nameRank(property.key());
        const bool mayBeNumber = rank == nameRank("name") || rank == nameRank("id");
        const std::string text = property->isDouble() && mayBeNumber
                                     ? shortestText(property->toDouble())
                                     : property->toString().trimmed().toStdString();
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
        if (node.value().isArray())
            return node.forEach(readEach);
        const QString type = typeOf(node);
        if (type == "featurecollection")
            return node["features"].forEach(readEach);
        if (type == "geometrycollection")
            return node["geometries"].forEach(readEach);

        Feature feature;
        if (type != "feature") {
            readGeometry(node, feature);
            m_builder.add(std::move(feature));
        } else if (const auto geometry = node.find("geometry")) {
            readGeometry(*geometry, feature);
            m_builder.add(std::move(feature), nameOf(node));
        } else {
            m_builder.skip("feature with no geometry");
        }
    }

    Loaded finish() { return m_builder.finish(); }

private:
    void readGeometry(const JsonNode& node, Feature& feature) {
        const QString type = typeOf(node);
        const auto addPoint = [&](const JsonNode& at) {
            feature.points.push_back(geoPosition(at));
        };
        const auto addPart = [&](const JsonNode& rings) { readPart(rings, feature); };
        if (type == "polygon")
            addPart(node["coordinates"]);
        else if (type == "multipolygon")
            node["coordinates"].forEach(addPart);
        else if (type == "point")
            addPoint(node["coordinates"]);
        else if (type == "multipoint")
            node["coordinates"].forEach(addPoint);
        else if (type == "geometrycollection")
            node["geometries"].forEach([&](const JsonNode& part) { readGeometry(part, feature); });
        else if (type == "linestring" || type == "multilinestring")
            m_builder.skip(node["type"].text());
        else
            node["type"].fail(sentence("\"{0}\" is not a GeoJSON geometry", node["type"].text()));
    }

    void readPart(const JsonNode& node, Feature& feature) {
        std::vector<Ring> rings;
        node.forEach([&](const JsonNode& vertices) {
            Ring& ring = rings.emplace_back();
            vertices.forEach([&](const JsonNode& vertex) { ring.push_back(geoPosition(vertex)); });
            if (const auto problem = ringProblem(ring))
                vertices.fail(*problem);
        });
        if (rings.empty())
            m_builder.skip("empty polygon");
        feature.addPart(std::move(rings));
    }

    ImportBuilder m_builder;
};

} // namespace

Result<Loaded> readGeoJson(const std::vector<QJsonValue>& roots, const std::string& fallbackName) {
    return catchingFailure([&] {
        GeoJsonReader reader(fallbackName);
        for (std::size_t i = 0; i < roots.size(); ++i)
            reader.read(JsonNode(roots[i], roots.size() == 1
                                               ? std::string()
                                               : sentence("[{0}]", std::to_string(i))));
        return reader.finish();
    });
}

} // namespace chalkline
