#pragma once

#include "app/files/import.h"

#include <QString>
#include <QStringList>

#include <functional>

namespace chalkline {

enum class LoadStage { Reading, Parsing, Checking };

/// Hears of each stage as it begins. If it answers false, loading stops with an error.
using LoadWatcher = std::function<bool(LoadStage)>;

/// Reads a scene or any importable file, and checks it against the limits. "new:" is an empty
/// scene.
Result<Loaded> loadFile(const QString& path, ReadRequest request = {},
                        const LoadWatcher& watcher = {});

/// The same for bytes from elsewhere. `fileName` gives the format by its ending, and a name to
/// objects that have none; without an ending, the content tells the format.
Result<Loaded> loadBytes(QByteArray bytes, const QString& fileName = {}, ReadRequest request = {},
                         const LoadWatcher& watcher = {});

/// A whole file, held to the limit on size.
Result<QByteArray> readFile(const QString& path);

/// Holds what a reader has made to the limits, and works its formulas out.
Result<Loaded> checkedAndWorkedOut(Result<Loaded> loaded);

/// What was skipped and what was changed, as sentences. Empty if nothing was.
QString remarksOn(const Loaded& loaded);

/// What was skipped, as one phrase.
QString skippedText(const Loaded& loaded);

/// The endings that `loadFile` takes, without dots.
QStringList loadableEndings();

} // namespace chalkline
