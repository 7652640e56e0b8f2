#pragma once

#include "core/numbers/result.h"
#include "core/teaching/object_figure.h"

#include <QString>

#include <span>

namespace chalkline {

/// What goes into an export.
struct ExportSource {
    const Scene& scene;
    Figure annotations;
    std::optional<CellMethod> shadedCells = CellMethod::Bresenham;
};

struct ExportFormat {
    const char* ending; ///< Without the dot.
    Result<QByteArray> (*write)(const ExportSource& source);
};

std::span<const ExportFormat> exportFormats();

/// The format that a path's ending names, or why there is none.
Result<ExportFormat> exportFormatOf(const QString& path);

/// Writes the whole scene, with room for every arrowhead and label. Pictures need a
/// QGuiApplication. If it fails, a file that was there is unchanged.
[[nodiscard]] std::optional<Error> exportFile(const QString& path, const ExportSource& source);

} // namespace chalkline
