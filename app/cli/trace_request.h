#pragma once

#include "app/cli/command.h"
#include "core/pages/pages.h"

/// The words "ALGORITHM NAME...", which `trace` and `export --trace` share.
namespace chalkline {

/// The algorithm, or what is wrong with the words.
Result<const Algorithm*> algorithmNamed(const QStringList& words);

Result<std::unique_ptr<Trace>> traceNamed(const Algorithm& algorithm, const QStringList& words,
                                          const Scene& scene, double framesPerSecond);

} // namespace chalkline
