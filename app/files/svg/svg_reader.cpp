#include "app/files/svg/svg_reader.h"

#include "app/files/svg/cascade.h"
#include "app/files/svg/painted_shape.h"
#include "app/files/svg/pen.h"
#include "app/files/svg/values.h"
#include "app/files/text_input.h"
#include "core/numbers/decimal.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/scene/validation.h"
#include "core/text/words.h"

#include <QRegularExpression>

namespace chalkline::svg {
namespace {

/// Thrown for a value that decides where an element is, so that it is left out and not misplaced.
struct NotUnderstood {
    QString property;
};

/// An element in the place where it is drawn.
struct Context {
    Properties properties;
    Scale scale;
    QTransform toPage;

    QString operator[](const char* name) const { return properties.value(name).trimmed(); }

    double length(const char* name, Scale::Axis axis, const QString& usual = "0") const {
        const QString text = (*this)[name];
        const auto value = lengthOf(text.isEmpty() || text == "auto" ? usual : text, scale, axis);
        if (!value)
            throw NotUnderstood{name};
        return *value;
    }

    Vec2 pair(const char* across, const char* down, const QString& usual = "0") const {
        return {length(across, Scale::Axis::Across, usual), length(down, Scale::Axis::Down, usual)};
    }

    /// If only one of rx and ry is given, the other is the same.
    Vec2 radii() const {
        const Vec2 given = pair("rx", "ry", "-1");
        return {given.x < 0 ? std::max(given.y, 0.0) : given.x,
                given.y < 0 ? std::max(given.x, 0.0) : given.y};
    }

    bool isTransparent(const char* opacity) const {
        return fractionOf((*this)[opacity]).value_or(1) <= 0;
    }
};

/// A rectangle with its corners rounded, which with the greatest radii is an ellipse.
void drawRoundedBox(Pen& pen, Vec2 low, Vec2 size, Vec2 radii) {
    if (size.x <= 0 || size.y <= 0)
        return;
    const Vec2 r = radii.x > 0 && radii.y > 0
                       ? Vec2{std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)}
                       : Vec2{};
    const Vec2 high{decimalSum(low.x, size.x), decimalSum(low.y, size.y)};
    const Vec2 inLow{decimalSum(low.x, r.x), decimalSum(low.y, r.y)};
    const Vec2 inHigh{decimalSum(high.x, -r.x), decimalSum(high.y, -r.y)};
    const std::array<Segment, 4> corners{{{{inHigh.x, low.y}, {high.x, inLow.y}},
                                          {{high.x, inHigh.y}, {inHigh.x, high.y}},
                                          {{inLow.x, high.y}, {low.x, inHigh.y}},
                                          {{low.x, inLow.y}, {inLow.x, low.y}}}};
    pen.moveTo(corners.back().to);
    for (const Segment& corner : corners) {
        pen.lineTo(corner.from);
        pen.arcTo(corner.to, {r}, false, true);
    }
    pen.close();
}

class Reader {
public:
    Reader(const Document& document, ImportBuilder& builder)
        : m_document(document), m_builder(builder), m_cascade(document.styleSheet(), builder) {}

    /// Coordinates stay in the units of the outermost view box.
    void read() {
        constexpr Vec2 usualSize{300, 150};
        const Properties& attributes = m_document.root().attributes;
        const auto side = [&](const char* name) {
            return lengthOf(attributes.value(name), {}, Scale::Axis::Across).value_or(0);
        };
        const QRectF box = viewBoxOf(attributes.value("viewBox"))
                               .value_or(QRectF(0, 0, side("width"), side("height")));
        const Box page = box.isEmpty() ? Box{{}, usualSize}
                                       : Box{{box.left(), box.top()}, {box.right(), box.bottom()}};
        if (attributes.value("preserveAspectRatio").contains("none"))
            m_builder.change(
                tr("kept the proportions of the view box, which the picture may stretch"));
        draw(m_document.root(), {.scale = {page.size()}}, 0);
        addShapes(std::move(m_shapes), page, m_builder);
    }

private:
    void draw(const Element& element, const Context& outer, int depth,
              const Context* user = nullptr) {
        constexpr int deepestUse = 400;
        static const QStringList drawn{"svg",     "g",    "a",        "switch",
                                       "use",     "path", "rect",     "circle",
                                       "ellipse", "line", "polyline", "polygon"};
        if (depth > deepestUse)
            throw ReadFailure{
                {{}, tr("its elements refer to each other without end, or too deeply")}};
        if (!drawn.contains(element.name) && !(user && element.name == "symbol"))
            return listUndrawn(element);
        try {
            Context context = enter(element, outer);
            if (context["display"] == "none" || context.isTransparent("opacity"))
                return m_builder.skip(tr("hidden element"));
            if (element.name == "use")
                return drawUsed(std::move(context), depth);
            if (element.parent && (element.name == "svg" || element.name == "symbol"))
                openViewport(context, user);
            drawShape(element, context);
            for (const Element* child : element.children) {
                if (element.name == "switch" && !isChosen(*child))
                    continue;
                draw(*child, context, depth + 1);
                if (element.name == "switch")
                    break;
            }
        } catch (const NotUnderstood& value) {
            m_builder.skip(sentence(tr("{0} whose {1} is not understood"),
                                    element.name.toStdString(), value.property.toStdString()));
        }
    }

    static bool isChosen(const Element& element) {
        return !element.attributes.contains("requiredExtensions") &&
               element.name != "foreignObject" &&
               element.attributes.value("systemLanguage", "en").contains("en");
    }

    void listUndrawn(const Element& element) {
        static const QStringList definitions{
            "defs",     "symbol",         "style",          "title",   "desc",
            "metadata", "linearGradient", "radialGradient", "pattern", "clipPath",
            "mask",     "marker",         "filter",         "font",    "view"};
        static const QHash<QString, const char*> words{{"flowRoot", trLater("text")},
                                                       {"foreignObject", trLater("embedded page")},
                                                       {"set", trLater("animation")},
                                                       {"animate", trLater("animation")},
                                                       {"animateTransform", trLater("animation")},
                                                       {"animateMotion", trLater("animation")}};
        if (!definitions.contains(element.name))
            m_builder.skip(words.contains(element.name) ? tr(words[element.name])
                                                        : element.name.toStdString());
    }

    Context enter(const Element& element, const Context& outer) {
        Context context{m_cascade.propertiesOf(element, outer.properties), outer.scale,
                        outer.toPage};
        const double em = outer.scale.fontSize;
        context.scale.fontSize =
            lengthOf(context["font-size"], {{em, em}, em}, Scale::Axis::Across).value_or(em);
        for (const char* effect : {"clip-path", "mask", "filter"})
            if (!context[effect].isEmpty() && context[effect] != "none")
                m_builder.skip(tr("clip, mask or filter (the shape is kept whole)"));
        for (const char* other : {"rotate", "scale", "translate", "offset-path"})
            if (!context[other].isEmpty() && context[other] != "none")
                throw NotUnderstood{other};
        if (context["transform"].isEmpty())
            return context;

        const auto transform = transformOf(context["transform"], context.scale);
        const auto origin =
            originOf(context.properties.value("transform-origin", "0 0"), context.scale);
        if (!transform || !origin ||
            (!context["transform-box"].isEmpty() && context["transform-box"] != "view-box"))
            throw NotUnderstood{"transform"};
        context.toPage = QTransform::fromTranslate(-origin->x, -origin->y) * *transform *
                         QTransform::fromTranslate(origin->x, origin->y) * outer.toPage;
        return context;
    }

    void drawUsed(Context context, int depth) {
        const Element* used = m_document.find(context["href"]);
        if (!used)
            return m_builder.skip(context["href"].startsWith('#')
                                      ? tr("reference to a missing element")
                                      : tr("reference to another file"));
        const Vec2 at = context.pair("x", "y");
        context.toPage = QTransform::fromTranslate(at.x, at.y) * context.toPage;
        draw(*used, context, depth + 1, &context);
    }

    /// For a nested picture or a symbol. The element that uses it may give its size.
    static void openViewport(Context& context, const Context* user) {
        for (const char* side : {"width", "height"})
            if (user && !(*user)[side].isEmpty())
                context.properties[side] = (*user)[side];
        const Vec2 at = context.pair("x", "y");
        const Vec2 size = context.pair("width", "height", "100%");
        const QRectF box = viewBoxOf(context["viewBox"]).value_or(QRectF(0, 0, size.x, size.y));
        if (box.isEmpty())
            throw NotUnderstood{tr("size")};
        context.toPage =
            fitting(box, {at.x, at.y, size.x, size.y}, context["preserveAspectRatio"]) *
            context.toPage;
        context.scale.viewport = {box.width(), box.height()};
    }

    std::vector<Ring> outlineOf(const QString& name, const Context& context) {
        static const QRegularExpression wrapper(R"(^path\(\s*["']|["']\s*\)$)");
        Pen pen;
        bool isWhole = true;
        if (name == "path") {
            isWhole = pen.follow(context["d"].remove(wrapper));
        } else if (name == "polygon" || name == "polyline") {
            isWhole = pen.follow('M' + context["points"]);
            if (name == "polygon")
                pen.close();
        } else if (name == "line") {
            pen.moveTo(context.pair("x1", "y1"));
            pen.lineTo(context.pair("x2", "y2"));
        } else if (name == "rect") {
            drawRoundedBox(pen, context.pair("x", "y"), context.pair("width", "height"),
                           context.radii());
        } else {
            const Vec2 radii = name == "circle"
                                   ? Vec2{1, 1} * context.length("r", Scale::Axis::Diagonal)
                                   : context.radii();
            const Vec2 centre = context.pair("cx", "cy");
            drawRoundedBox(pen, {decimalSum(centre.x, -radii.x), decimalSum(centre.y, -radii.y)},
                           radii * 2, radii);
        }
        m_builder.skip(tr("rest of a path, from an error in it"), isWhole ? 0 : 1);
        return pen.takeRuns();
    }

    /// The first colour in a gradient or a pattern that is not white.
    QColor colourIn(const Element& server) {
        constexpr int mostLinks = 10;
        const Element* holder = &server;
        for (int i = 0; i < mostLinks && holder && holder->children.empty(); ++i)
            holder = m_document.find(holder->attributes.value("href"));
        for (std::size_t i = 0;
             holder && i < std::min<std::size_t>(holder->children.size(), mostLinks); ++i) {
            const Properties properties = m_cascade.propertiesOf(*holder->children[i], {});
            for (const char* name : {"stop-color", "fill", "stroke"})
                if (const auto colour = colourOf(properties.value(name));
                    colour && *colour != Qt::white)
                    return *colour;
        }
        return Qt::black;
    }

    /// None if it leaves no mark.
    std::optional<QColor> paintOf(QString paint, const Context& context) {
        if (paint.startsWith("url(")) {
            if (const Element* server = m_document.find(paint))
                return colourIn(*server);
            m_builder.skip(tr("paint that is not in the file"));
            paint = paint.section(')', 1).trimmed();
        }
        if (paint.compare("currentColor", Qt::CaseInsensitive) == 0)
            paint = context.properties.value("color", "black");
        if (paint.isEmpty() || paint.compare("none", Qt::CaseInsensitive) == 0)
            return std::nullopt;
        const auto colour = colourOf(paint);
        m_builder.skip(tr("colour that is not understood (black is used)"), colour ? 0 : 1);
        return colour && colour->alpha() == 0 ? std::nullopt
                                              : std::optional(colour.value_or(Qt::black));
    }

    void drawShape(const Element& element, const Context& context) {
        static const QStringList groups{"svg", "symbol", "g", "a", "switch"};
        if (groups.contains(element.name))
            return;
        PaintedShape shape{.fillRule = context["fill-rule"] == "evenodd" ? FillRule::EvenOdd
                                                                         : FillRule::NonZero};
        if (element.name != "line" && !context.isTransparent("fill-opacity"))
            shape.fill = paintOf(context["fill"].isEmpty() ? "black" : context["fill"], context);
        if (!context.isTransparent("stroke-opacity") && !context.isTransparent("stroke-width"))
            shape.stroke = paintOf(context["stroke"], context);
        if ((!shape.fill && !shape.stroke) || context["visibility"] == "hidden" ||
            context["visibility"] == "collapse")
            return m_builder.skip(tr("hidden element"));
        for (const char* marker : {"marker", "marker-start", "marker-mid", "marker-end"})
            m_builder.skip(tr("marker on a line"), context[marker].startsWith("url") ? 1 : 0);

        shape.runs = outlineOf(element.name, context);
        if (shape.runs.empty())
            return m_builder.skip(tr("empty shape"));
        for (Ring& run : shape.runs) {
            if ((m_vertices += run.size() - 1) > limits::vertices)
                throw ReadFailure{
                    {{},
                     trCounted("the shapes are over the limit of {0} vertex",
                               "the shapes are over the limit of {0} vertices", limits::vertices)}};
            for (Vec2& point : run) {
                point = mapped(point, context.toPage);
                for (const double value : {point.x, point.y})
                    if (const auto problem = coordinateProblem(value))
                        throw ReadFailure{{{}, *problem}};
            }
        }
        m_shapes.push_back(std::move(shape));
    }

    const Document& m_document;
    ImportBuilder& m_builder;
    Cascade m_cascade;
    std::vector<PaintedShape> m_shapes;
    std::size_t m_vertices = 0;
};

} // namespace
} // namespace chalkline::svg

namespace chalkline {

Result<std::variant<Loaded, EmbeddedScene>> readSvg(const QByteArray& text) {
    return catchingFailure([&]() -> std::variant<Loaded, EmbeddedScene> {
        ImportBuilder builder("S"); // A drawing has many shapes, and long labels would bury it.
        const svg::Document document(QString::fromUtf8(text.trimmed()), builder);
        if (!document.scene().isEmpty())
            return EmbeddedScene{document.scene()};
        svg::Reader(document, builder).read();
        Loaded loaded = builder.finish();
        loaded.scene.settings.yAxis = YAxis::Down;
        loaded.isDrawing = true;
        return loaded;
    });
}

} // namespace chalkline
