#include "app/document/teaching_layer.h"

namespace chalkline {

namespace {

bool isRunningOn(const Playback& playback, Kind kind) {
    return playback.isRunning() && kindsFor(playback.question()).front() == kind;
}

} // namespace

Figure teachingFigure(const Document& document) {
    const Playback& playback = document.playback();
    Focus focus = document.focus();
    if (isRunningOn(playback, Kind::Vector))
        focus = {};
    if (playback.isRunning())
        focus.ray = nullptr; // Its hit would be taken for one of the run's own marks.

    Figure figure;
    if (playback.isRunning()) {
        const Trace& trace = *playback.columns().at(playback.chosen()).trace;
        const bool hasRested = playback.position() >= trace.size();
        figure = trace.figure(playback.positionIn(trace), hasRested ? 1 : playback.progress());
    }
    if (document.options().regionMap != RegionMap::Off) // Two washes would only make mud.
        std::erase_if(figure.marks, [](const Mark& mark) {
            return std::holds_alternative<mark::HalfPlane>(mark);
        });
    figure.append(annotationFigure(focus, document.options().annotations, document.notation()));
    return figure;
}

std::optional<CellMethod> shadedCells(const Document& document) {
    if (isRunningOn(document.playback(), Kind::Ray))
        return std::nullopt;
    return document.options().shadedCells;
}

} // namespace chalkline
