#include "core/analysis/report.h"

#include "core/algorithms/locator.h"
#include "core/numbers/limits.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"

#include "core/analysis/exact_subjects.h"
#include <unordered_set>

namespace chalkline {

namespace {

using Objects = std::vector<const Object*>;

void reportVectors(const Objects& vectors, YAxis yAxis, ReportListener& listener) {
    std::vector<RealVec2> values;
    for (const Object* vector : vectors) {
        values.push_back(vectorValueOf(vector->shape));
        listener.vector(*vector, measureVector(values.back(), yAxis));
    }
    for (std::size_t a = 0; a < vectors.size(); ++a)
        for (std::size_t b = a + 1; b < vectors.size(); ++b)
            listener.pair(*vectors[a], *vectors[b], measurePair(values[a], values[b]));
}

void reportContainment(const Objects& points, const Objects& polygons, ReportListener& listener) {
    if (points.empty())
        return;
    constexpr std::size_t leastPointsForGrid = 16;
    std::vector<Convexity> convexities;
    std::vector<Locator> locators;
    for (const Object* polygon : polygons) {
        convexities.push_back(convexityOf(*polygon->as<Polygon>()));
        if (points.size() >= leastPointsForGrid)
            locators.emplace_back(*polygon->as<Polygon>(), points.size());
    }
    for (const Object* point : points) {
        const Vec2 p = point->as<Point>()->at;
        for (std::size_t i = 0; i < polygons.size(); ++i) {
            const Polygon& polygon = *polygons[i]->as<Polygon>();
            listener.containment(*point, *polygons[i],
                                 point->definition() || polygons[i]->definition()
                                     ? containmentOf(*point, *polygons[i])
                                 : locators.empty()
                                     ? analyseContainment(polygon, convexities[i], p)
                                     : Containment{locators[i].crossing(p),
                                                   locators[i].winding(p),
                                                   {convexSideTest(polygon, p), convexities[i]}});
        }
    }
}

void reportRays(const Scene& scene, const Objects& rays, const Objects& polygons,
                ReportListener& listener) {
    const Box view = defaultView(scene);
    const double cellSize = scene.settings.cellSize;
    const auto cells = [&](const Object* ray) {
        return cellsOf(courseOfObject(*ray, scene, view), cellSize);
    };
    for (const Object* ray : rays)
        listener.ray(*ray, cells(ray));
    if (polygons.empty())
        return;
    for (const Object* ray : rays) {
        const RayCells covered = cells(ray);
        for (const Object* polygon : polygons)
            listener.hits(*ray, *polygon, hitsOfObject(*ray, covered, *polygon, cellSize));
    }
}

} // namespace

Result<std::vector<ObjectPtr>> objectsNamed(const Scene& scene,
                                            const std::vector<std::string>& names) {
    std::vector<ObjectPtr> objects;
    for (const std::string& name : names) {
        objects.push_back(scene.findByName(name));
        if (!objects.back())
            return Error{{}, sentence(tr("there is no object called \"{0}\""), name)};
    }
    return objects;
}

Box defaultView(const Scene& scene) {
    return boundsOf(scene).grown(scene.settings.cellSize);
}

std::optional<Error> report(const Scene& scene, const std::vector<std::string>& names,
                            ReportListener& listener) {
    const auto named = objectsNamed(scene, names);
    if (!named)
        return named.error();
    const std::unordered_set<ObjectPtr> wanted(named->begin(), named->end());
    const auto all = [&](Kind kind) {
        Objects objects;
        for (const ObjectPtr& object : scene.objects())
            if ((object->kind() == kind || roleOf(object->shape) == kind) &&
                (names.empty() || wanted.contains(object)))
                objects.push_back(object.get());
        return objects;
    };
    const Objects vectors = all(Kind::Vector);
    const Objects points = all(Kind::Point);
    const Objects polygons = all(Kind::Polygon);
    const Objects rays = all(Kind::Ray);

    const Objects segments = all(Kind::Segment);
    const auto pairsAmong = [](const Objects& objects) {
        return objects.size() * (objects.size() - 1) / 2;
    };
    const std::size_t pairs = pairsAmong(vectors) + pairsAmong(segments) +
                              (points.size() + rays.size()) * polygons.size();
    if (pairs > limits::reportPairs)
        return Error{{},
                     trCounted("{0} pair of objects is over the limit of {1} pairs; give the names "
                               "of the objects to report on",
                               "{0} pairs of objects are over the limit of {1} pairs; give the "
                               "names of the objects to report on",
                               pairs, groupedText(limits::reportPairs))};

    reportVectors(vectors, scene.settings.yAxis, listener);
    for (const Object* formula : all(Kind::Formula))
        listener.formula(*formula);
    reportContainment(points, polygons, listener);
    reportRays(scene, rays, polygons, listener);
    for (std::size_t a = 0; a < segments.size(); ++a)
        for (std::size_t b = a + 1; b < segments.size(); ++b)
            listener.intersection(*segments[a], *segments[b],
                                  parametricOf(segmentsOf(*segments[a], *segments[b])).result);
    return std::nullopt;
}

} // namespace chalkline
