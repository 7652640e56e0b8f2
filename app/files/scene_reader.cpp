#include "app/files/json_input.h"
#include "app/files/scene_format.h"
#include "app/files/text_input.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/object_maker.h"
#include "core/scene/validation.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace chalkline {

namespace {

/// An object whose fields are ticked off as they are read, so that the rest can be kept.
class Fields {
public:
    explicit Fields(const JsonNode& node) : m_node(node), m_unread(node.value().toObject()) {}

    JsonNode take(const char* key) {
        m_unread.remove(QLatin1String(key));
        return m_node[key];
    }

    std::optional<JsonNode> takeIfThere(const char* key) {
        m_unread.remove(QLatin1String(key));
        return m_node.find(key);
    }

    std::optional<double> numberIfThere(const char* key) {
        const auto node = takeIfThere(key);
        return node ? std::optional(node->number()) : std::nullopt;
    }

    bool isSet(const char* key) {
        const auto node = takeIfThere(key);
        return node && node->boolean();
    }

    std::string unread() {
        // Qt would write such a key without its mark, and it might then pass for one of ours.
        for (auto field = m_unread.begin(); field != m_unread.end();)
            field =
                field.key().startsWith(QChar::ByteOrderMark) ? m_unread.erase(field) : field + 1;
        return m_unread.isEmpty()
                   ? std::string()
                   : QJsonDocument(m_unread).toJson(QJsonDocument::Compact).toStdString();
    }

private:
    const JsonNode& m_node;
    QJsonObject m_unread;
};

template <class T>
using Choices = std::vector<std::pair<std::string_view, T>>;

/// Case and surrounding spaces do not matter.
template <class T>
T oneOf(const JsonNode& node, std::string_view what, const Choices<T>& choices) {
    const std::string word = QString::fromStdString(node.text()).trimmed().toLower().toStdString();
    std::string known;
    for (const auto& [name, value] : choices) {
        if (name == word)
            return value;
        known += sentence(known.empty() ? "{0}" : ", {0}", name);
    }
    node.fail(sentence("unknown {0} \"{1}\"; this version knows {2}", what, node.text(), known));
}

Shape readVector(Fields& fields) {
    const auto tail = fields.takeIfThere("tail");
    return Vector{tail ? tail->position() : Vec2{}, fields.take("components").position()};
}

Shape readPoint(Fields& fields) {
    return Point{fields.take("at").position()};
}

Shape readPolygon(Fields& fields) {
    Polygon polygon;
    fields.take("rings").forEach([&](const JsonNode& vertices) {
        Ring& ring = polygon.rings.emplace_back();
        vertices.forEach([&](const JsonNode& vertex) { ring.push_back(vertex.position()); });
        dropClosingVertex(ring);
    });
    if (const auto rule = fields.takeIfThere("fillRule"))
        polygon.fillRule = oneOf<FillRule>(
            *rule, "fill rule", {{"even-odd", FillRule::EvenOdd}, {"nonzero", FillRule::NonZero}});
    return polygon;
}

Shape readRay(Fields& fields) {

    return Ray{fields.take("from").position(), fields.take("to").position(),
               fields.isSet("endless")};
}

Shape readText(Fields& fields) {
    return Text{fields.take("at").position(), fields.take("text").text(),
                fields.numberIfThere("wrapWidth")};
}

Shape readFormula(Fields& fields) {
    const auto tail = fields.takeIfThere("tail");
    const auto holder = fields.takeIfThere("attachedTo");
    return Formula{fields.take("expression").text(), tail ? tail->position() : Vec2{},
                   holder ? holder->text() : ""};
}

Shape readSlider(Fields& fields) {

    return Slider{fields.take("value").number(), fields.take("min").number(),
                  fields.take("max").number(), fields.numberIfThere("step"), fields.isSet("angle")};
}

Chain readPoints(const JsonNode& node) {
    Chain chain;
    node.forEach([&](const JsonNode& point) { chain.points.push_back(point.position()); });
    return chain;
}

Shape readSegment(Fields& fields) {
    return Segment{fields.take("from").position(), fields.take("to").position()};
}

Shape readChain(Fields& fields) {
    return readPoints(fields.take("points"));
}

Shape readBall(Fields& fields) {
    const auto velocity = fields.takeIfThere("velocity");
    return Ball{fields.take("at").position(), velocity ? velocity->position() : Vec2{},
                fields.take("radius").number()};
}

Shape readGoal(Fields& fields) {
    Goal goal{fields.take("at").position(), fields.take("radius").number()};
    if (const auto walls = fields.takeIfThere("walls")) {
        const auto count = wallCountOf(walls->number());
        if (!count)
            walls->fail(count.error().cause);
        goal.walls = *count;
    }
    goal.length = fields.numberIfThere("length");
    if (const auto task = fields.takeIfThere("task"))
        goal.task = task->text();
    if (const auto solution = fields.takeIfThere("solution"))
        solution->forEach([&](const JsonNode& wall) { goal.solution.push_back(readPoints(wall)); });
    goal.isLocked = fields.isSet("locked");
    return goal;
}

Colour readColour(const JsonNode& node) {
    Choices<Colour> choices;
    for (const Colour colour : allColours)
        choices.emplace_back(colourName(colour), colour);
    return oneOf(node, "colour", choices);
}

Object readObject(const JsonNode& node, ObjectMaker& maker) {
    static const Choices<Shape (*)(Fields&)> readers{
        {kindName(Kind::Vector), readVector},   {kindName(Kind::Point), readPoint},
        {kindName(Kind::Polygon), readPolygon}, {kindName(Kind::Ray), readRay},
        {kindName(Kind::Text), readText},       {kindName(Kind::Formula), readFormula},
        {kindName(Kind::Slider), readSlider},   {kindName(Kind::Segment), readSegment},
        {kindName(Kind::Chain), readChain},     {kindName(Kind::Ball), readBall},
        {kindName(Kind::Goal), readGoal}};
    Fields fields(node);
    Object object;
    object.shape = oneOf(fields.take("type"), "object type", readers)(fields);
    object.name = fields.take("name").text();
    const auto colour = fields.takeIfThere("colour");
    object.colour = colour ? readColour(*colour) : maker.takeColour(object.kind());
    object.hidden = fields.isSet("hidden");
    if (hasSurface(object.kind()))
        object.surface = {fields.numberIfThere("bounce").value_or(1),
                          fields.numberIfThere("slide").value_or(1)};
    object.byPlayer = isWall(object.kind()) && fields.isSet("player");
    object.unknownFields = fields.unread();
    return object;
}

Environment readEnvironment(Fields& fields) {
    const auto gravity = fields.takeIfThere("gravity");
    Environment environment{gravity ? gravity->position() : Vec2{},
                            fields.numberIfThere("drag").value_or(0),
                            fields.numberIfThere("topSpeed")};
    if (const auto wrap = fields.takeIfThere("wrap")) {
        const std::vector<Vec2> corners = readPoints(*wrap).points;
        if (corners.size() != 2)
            wrap->fail("expected two opposite corners, such as [[0, 0], [20, 10]]");
        environment.wrap = Box::around(corners[0], corners[1]);
    }
    return environment;
}

Settings readSettings(const JsonNode& node) {
    Fields fields(node);
    Settings settings;
    if (const auto axis = fields.takeIfThere("yAxis"))
        settings.yAxis =
            oneOf<YAxis>(*axis, "direction", {{"up", YAxis::Up}, {"down", YAxis::Down}});
    if (const auto size = fields.takeIfThere("cellSize"))
        settings.cellSize = size->number();
    settings.environment = readEnvironment(fields);
    settings.unknownFields = fields.unread();
    return settings;
}

void checkVersion(const JsonNode& node) {
    const double version = node.number();
    if (version > sceneFormatVersion)
        node.fail(sentence("the file is from a newer Chalkline (format {0}, and this one reads up "
                           "to {1}); update Chalkline to open it",
                           shortestText(version), std::to_string(sceneFormatVersion)));
    if (version != sceneFormatVersion)
        node.fail(sentence("there is no format version {0}", shortestText(version)));
}

} // namespace

Result<Scene> readScene(const QJsonValue& root) {
    return catchingFailure([&] {
        const JsonNode node(root);
        Fields fields(node);
        checkVersion(fields.take("chalkline"));

        Scene scene;
        if (const auto title = fields.takeIfThere("title"))
            scene.title = title->text();
        if (const auto settings = fields.takeIfThere("settings"))
            scene.settings = readSettings(*settings);
        ObjectMaker maker;
        fields.take("objects").forEach(
            [&](const JsonNode& object) { scene.add(readObject(object, maker)); });
        scene.unknownFields = fields.unread();
        return scene;
    });
}

} // namespace chalkline
