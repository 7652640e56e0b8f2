#include "app/files/geogebra/reader.h"

#include "app/files/geogebra/appearance.h"
#include "app/files/geogebra/commands.h"
#include "app/files/geogebra/stored.h"
#include "app/files/geogebra/workings.h"
#include "app/files/import.h"
#include "app/files/text_input.h"
#include "app/files/zip_archive.h"
#include "core/formula/sliding.h"
#include "core/numbers/decimal.h"
#include "core/numbers/sentence.h"
#include "core/scene/edits.h"
#include "core/scene/validation.h"
#include "core/teaching/object_figure.h"
#include "core/text/words.h"

namespace chalkline::geogebra {
namespace {

class SceneMaker {
public:
    SceneMaker(Construction construction, Dependents dependents)
        : m_file(std::move(construction)), m_workings(m_file),
          m_isLive(dependents == Dependents::Live) {}

    Loaded make() {
        for (const Element& element : m_file.elements)
            workOut(element);
        // A condition or a starting point may name something that comes later in the file.
        for (const Element& element : m_file.elements)
            add(element);
        for (const auto& [cause, names] : m_frozen)
            m_builder.change(sentence(cause, listed(names)));

        Loaded loaded = m_builder.finish();
        loaded.scene.title = m_file.title.toStdString();
        if (m_isLive) {
            loaded.scene.settings.showsGrid = m_file.view.text("evSettings", "grid") != "false";
            loaded.scene.settings.showsAxes = m_file.view.text("evSettings", "axes") != "false";
        }
        return loaded;
    }

private:
    struct Made {
        const Element* element = nullptr;
        std::optional<Shape> shape; ///< None for a side that is left to its polygon.
        bool isFrozen = false;
    };

    static std::string listed(const QStringList& names) {
        constexpr qsizetype mostNamed = 12;
        return (names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? ", …" : ""))
            .toStdString();
    }

    /// A polygon draws its own sides, so one is an object only if it adds something.
    bool isPlainSide(const Element& element) const {
        const Element* polygon = m_made.value(element.firstOutput).element;
        return element.type == "segment" && polygon && polygon->type == "polygon" &&
               (!isShown(element) ||
                (isShown(*polygon) &&
                 (!m_isLive || (!showsLabel(element) && styleOf(element).ticks == 0))));
    }

    void workOut(const Element& element) {
        const auto sort = sortOf(element);
        if (!sort || sort == Sort::Text || element.label.isEmpty() || element.label.contains('"') ||
            m_made.contains(element.label))
            return;
        const auto solved = m_workings.solve(element);
        if (solved && isPlainSide(element)) {
            m_made.insert(element.label, {&element});
            return m_workings.addInPlace(element, solved->formula);
        }
        const bool hasEnds = sort == Sort::Segment || sort == Sort::Ray;
        const auto stored = hasEnds ? std::nullopt : storedShapeOf(element);
        if (solved && (!stored || (m_isLive && solved->follows))) {
            m_workings.add(element, solved->value);
            m_made.insert(element.label, {&element, m_isLive ? Formula{solved->formula}
                                                             : frozenShapeOf(solved->value)});
        } else if (stored) {
            m_workings.add(element, quantityOf(*stored).value());
            m_made.insert(element.label, {&element, stored, !solved && !element.isFree()});
        }
    }

    /// What is undefined gets an empty formula, which is never added.
    static Shape frozenShapeOf(const TypedQuantity& value) {
        Shape shape = ordinaryShapeOf(value).value_or(Formula{});
        if (auto* polygon = std::get_if<Polygon>(&shape))
            polygon->rings[0] = oriented(polygon->rings[0], RingRole::Outer);
        return shape;
    }

    std::optional<Vec2> placeOf(const QString& expression) {
        const auto value = m_workings.valueOf(expression, Sort::Vector);
        const Quantity position = asArithmetic(value.value_or(Undefined{}));
        const auto* pair = std::get_if<RealVec2>(&position);
        return pair ? std::optional(rounded(*pair)) : std::nullopt;
    }

    static QString startExpressionOf(const Element& element) {
        const Command* command = element.command.get();
        if (command && command->inputs.size() > 1 &&
            (command->name == "Vector" || command->name == "Text"))
            return command->inputs[command->name == "Text" ? 1 : 0];
        return element.text("startPoint", "exp");
    }

    std::optional<Vec2> startOf(const Element& element) {
        const QString expression = startExpressionOf(element);
        return expression.isEmpty() ? element.place("startPoint") : placeOf(expression);
    }

    void placeArrow(const Element& element, Shape& shape) {
        const QString start = startExpressionOf(element);
        const Element* holder = m_isLive ? m_made.value(start).element : nullptr;
        const Vec2 tail = startOf(element).value_or(Vec2{});
        if (holder && kindOf(shape) == Kind::Vector)
            shape = hangingVector(std::get<Vector>(shape).components, {});
        if (auto* formula = std::get_if<Formula>(&shape))
            *formula = {formula->expression, tail,
                        holder && !formula->expression.starts_with("vector") ? start.toStdString()
                                                                             : ""};
        else
            std::get<Vector>(shape).tail = tail;
    }

    void setRange(const Element& element, Slider& slider) {
        const auto read = [&](const char* part, const char* attribute) -> std::optional<double> {
            const auto value = m_workings.valueOf(element.text(part, attribute),
                                                  slider.isAngle ? Sort::Angle : Sort::Number);
            const auto* number = value ? std::get_if<Number>(&*value) : nullptr;
            if (!number || coordinateProblem(number->value.toDouble()))
                return std::nullopt;
            return nearestMultiple(number->value.toDouble(), 1e-10);
        };
        const auto least = read("slider", "min");
        const auto most = read("slider", "max");
        if (!least || !most || *least >= *most)
            return;
        slider.min = std::min(*least, slider.value);
        slider.max = std::max(*most, slider.value);
        if (const auto step = read("animation", "step"); step && *step > 0)
            slider.step = step;
    }

    std::optional<Shape> noteOf(const Element& element) {
        const auto text = m_workings.textOf(element);
        if (!text)
            return std::nullopt;
        const bool isLatex = element.text("isLaTeX", "val") == "true";
        const Vec2 start =
            element.has("absoluteScreenLocation") ? Vec2{} : startOf(element).value_or(Vec2{});
        return Text{cleanSum(start, placeOnScreen(element, m_file.view)),
                    isLatex ? withoutLatex(*text) : *text, std::nullopt,
                    text->find('{') != std::string::npos};
    }

    bool isVisible(const Element& element) {
        const QString condition = element.text("condition", "showObject");
        if (condition.isEmpty())
            return isShown(element);
        const auto value = m_workings.valueOf(condition, Sort::Truth);
        const auto* truth = value ? std::get_if<Truth>(&*value) : nullptr;
        return truth && truth->holds;
    }

    /// What the first release's files cannot hold, or did not take. Empty if it is taken.
    static std::string whyLeftOutFrozen(const Element& element, bool isVisible) {
        const std::string type = element.type.toStdString();
        if (!isVisible && element.has("condition"))
            return sentence(tr("{0} that is shown only on a condition"), type);
        if (!isVisible)
            return type == "numeric" ? tr("number") : sentence(tr("hidden {0}"), type);
        const bool isTaken =
            QStringList{"point", "vector", "segment", "ray", "polygon", "polyline"}.contains(
                element.type);
        return isTaken ? "" : type == "numeric" ? tr("slider") : type;
    }

    void noteAsFrozen(const Element& element) {
        const bool isLacking = element.command && !isKnownCommand(element.command->name);
        const std::string cause =
            isLacking
                ? sentence(tr("froze {1} in place, since there is no command {0} here"),
                           labelText(QString(element.command->name).remove('{').toStdString()),
                           "{0}")
                : tr("froze {0} in place, since the definition could not be followed");
        m_frozen[cause].append(element.label);
    }

    void add(const Element& element) {
        if (element.has("ggbscript") || element.has("javascript"))
            m_builder.skip(tr("script"));
        Made made = m_made.value(element.label);
        if (made.element == &element && !made.shape)
            return;
        const bool isShownNow = isVisible(element);
        if (const std::string why = m_isLive ? "" : whyLeftOutFrozen(element, isShownNow);
            !why.empty())
            return m_builder.skip(why);
        if (made.element != &element)
            made = {&element, element.type == "text" ? noteOf(element) : std::nullopt};
        const std::string type = element.type.toStdString();
        if (!made.shape || (!m_isLive && kindOf(*made.shape) == Kind::Formula))
            return m_builder.skip(
                !sortOf(element) || type == "function"
                    ? type
                    : sentence(tr("{0} that is undefined, or whose place is not stored"), type));

        Object object{element.label.toStdString(), std::move(*made.shape)};
        if (element.type == "vector")
            placeArrow(element, object.shape);
        if (auto* slider = std::get_if<Slider>(&object.shape))
            setRange(element, *slider);
        if (m_isLive) {
            object.style = styleOf(element);
            object.hidden = object.kind() == Kind::Slider ? !isShownNow || !element.has("slider")
                                                          : !isShownNow && type != "numeric";
            if (made.isFrozen)
                noteAsFrozen(element);
            if (element.has("condition"))
                m_builder.change(
                    tr("showed or hid once and for all what GeoGebra shows on a condition"));
        }
        m_builder.addObject(std::move(object), colourOf(element));
    }

    const Construction m_file;
    Workings m_workings;
    bool m_isLive;
    ImportBuilder m_builder{"poly"};
    QHash<QString, Made> m_made;
    std::map<std::string, QStringList> m_frozen; ///< By the sentence that says why.
};

} // namespace
} // namespace chalkline::geogebra

namespace chalkline {

Result<Loaded> readGeoGebraXml(const QByteArray& xml, Dependents dependents) {
    return catchingFailure(
        [&] { return geogebra::SceneMaker(geogebra::readConstruction(xml), dependents).make(); });
}

Result<Loaded> readGgb(const QByteArray& archive, Dependents dependents) {
    const auto xml = unzipEntry(archive, "geogebra.xml");
    return xml ? readGeoGebraXml(*xml, dependents) : xml.error();
}

} // namespace chalkline
