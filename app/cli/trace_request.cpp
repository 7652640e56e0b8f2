#include "app/cli/trace_request.h"

#include "core/analysis/report.h"
#include "core/numbers/sentence.h"

namespace chalkline {
namespace {

std::string whatItTakes(const Algorithm& algorithm) {
    return sentence(tr("{0} takes {1}"), algorithm.id, takesText(algorithm.question));
}

} // namespace

Result<const Algorithm*> algorithmNamed(const QStringList& words) {
    if (words.isEmpty())
        return Error{{}, tr("a trace takes an algorithm and the names of objects")};
    const Algorithm* algorithm = findAlgorithm(words[0].toStdString());
    if (!algorithm)
        return Error{
            {},
            sentence(tr(R"(there is no algorithm "{0}"; "chalkline trace --list" names them)"),
                     words[0].toStdString())};
    if (words.size() != 1 + std::ssize(kindsFor(algorithm->question)))
        return Error{{}, whatItTakes(*algorithm)};
    return algorithm;
}

Result<std::unique_ptr<Trace>> traceNamed(const Algorithm& algorithm, const QStringList& words,
                                          const Scene& scene, double framesPerSecond) {
    const auto objects = objectsNamed(scene, toStdStrings(words.mid(1)));
    if (!objects)
        return Error{{}, sentence("{0}; {1}", objects.error().cause, whatItTakes(algorithm))};
    return startTrace(
        algorithm,
        {*objects, scene, defaultView(scene), {.yAxis = scene.settings.yAxis}, framesPerSecond});
}

} // namespace chalkline
