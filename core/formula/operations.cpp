#include "core/formula/operations.h"

#include "core/formula/tokens.h"
#include "core/numbers/sentence.h"
#include "core/scene/object_maker.h"
#include "core/text/words.h"

namespace chalkline {

namespace {

using Patterns = std::initializer_list<std::pair<std::string_view, std::string_view>>;

std::vector<Offer> offersFor(Patterns patterns, const std::string& a, const std::string& b = {}) {
    std::vector<Offer> offers;
    for (const auto& [title, line] : patterns)
        offers.push_back({std::string(title), {sentence(line, a, b)}});
    return offers;
}

std::vector<Offer> offersForOne(const std::string& u, const Scene& scene) {
    std::vector<Offer> offers = offersFor({{tr("Opposite"), "−{0}"},
                                           {tr("Twice"), "2 {0}"},
                                           {tr("Unit vector"), "unit({0})"},
                                           {tr("Left normal"), "left({0})"},
                                           {tr("Right normal"), "right({0})"},
                                           {tr("Magnitude"), "|{0}|"},
                                           {tr("Direction"), "angle({0})"},
                                           {tr("x component"), "{0}.x"},
                                           {tr("y component"), "{0}.y"}},
                                          u);
    const std::string factor = ObjectMaker(scene).takeName(Kind::Slider);
    const std::string angle = ObjectMaker(scene).takeName("θ");
    offers.push_back(
        {tr("Scale with a slider"), {factor + " = 1.5", sentence("{0} {1}", factor, u)}});
    offers.push_back(
        {tr("Rotate with a slider"), {angle + " = 30°", sentence("rotate({0}, {1})", u, angle)}});
    return offers;
}

} // namespace

std::vector<Offer> operationsOn(const std::vector<ObjectPtr>& objects, const Scene& scene) {
    constexpr std::size_t mostInSum = 100;
    const auto allAre = [&](Kind kind) {
        return std::all_of(objects.begin(), objects.end(),
                           [&](const ObjectPtr& object) { return roleOf(object->shape) == kind; });
    };
    const auto name = [&](std::size_t i) { return nameInFormula(objects[i]->name); };
    if (objects.size() == 2 && allAre(Kind::Point))
        return offersFor({{tr("Vector between them"), "{1} − {0}"},
                          {tr("Vector back"), "{0} − {1}"},
                          {tr("Distance"), "|{1} − {0}|"}},
                         name(0), name(1));
    if (objects.empty() || objects.size() > mostInSum || !allAre(Kind::Vector))
        return {};
    if (objects.size() == 1)
        return offersForOne(name(0), scene);
    if (objects.size() == 2)
        return offersFor({{tr("Sum"), "{0} + {1}"},
                          {tr("Difference"), "{0} − {1}"},
                          {tr("Difference"), "{1} − {0}"},
                          {tr("Dot product"), "{0} · {1}"},
                          {tr("Cross product"), "{0} × {1}"},
                          {tr("Angle between"), "between({0}, {1})"},
                          {tr("Signed angle"), "angle({0}, {1})"},
                          {tr("Projection"), "proj({0}, {1})"},
                          {tr("Projection"), "proj({1}, {0})"},
                          {tr("Reflection"), "reflect({0}, {1})"},
                          {tr("Reflection"), "reflect({1}, {0})"}},
                         name(0), name(1));
    std::string sum = name(0);
    for (std::size_t i = 1; i < objects.size(); ++i)
        sum += " + " + name(i);
    return {{tr("Sum"), {sum}}};
}

} // namespace chalkline
