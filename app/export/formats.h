#pragma once

#include "core/pages/pages.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <span>

namespace chalkline {

/// Everything that decides what an export holds.
struct ExportJob {
    Exhibit exhibit;
    Content content;
    PageOptions options;
    bool embedsScene = true;
    bool usesDecimalComma = false; ///< In a table, which then has semicolons between its cells.
    /// Is told of each page or row. If it answers false, the export is given up.
    std::function<bool(std::size_t done, std::size_t total)> progress;

    /// The reason to stop, if the user has asked for that.
    std::optional<Error> checkProgress(std::size_t done, std::size_t total) const;
    std::string title() const;
    /// None if the page is to be transparent.
    std::optional<Rgba> paper() const;
};

struct ExportFormat {
    enum class Holds { OnePage, Pages, Animation, Table, Scene };

    const char* ending; ///< Without the dot.
    const char* title;
    Holds holds;
    /// `pages` is null for a table or a scene.
    Result<QByteArray> (*write)(const ExportJob& job, const Pages* pages);
    bool canBeTransparent = false;
    bool canEmbedScene = false;

    bool isDrawn() const { return holds != Holds::Table && holds != Holds::Scene; }
};

std::span<const ExportFormat> exportFormats();

/// The format that a path's ending names, or why there is none.
Result<ExportFormat> exportFormatOf(const QString& path);

/// The pages that a drawn format would hold. One that holds a single page takes the last.
Result<std::unique_ptr<Pages>> pagesFor(const ExportFormat& format, const ExportJob& job);

/// Pictures need a QGuiApplication.
Result<QByteArray> exportBytes(const ExportFormat& format, const ExportJob& job);

/// If it fails or is cancelled, nothing is written, and a file that was there is unchanged.
[[nodiscard]] std::optional<Error> exportFile(const QString& path, const ExportJob& job);

} // namespace chalkline
