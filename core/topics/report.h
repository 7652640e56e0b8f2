#pragma once

#include "core/numbers/result.h"
#include "core/topics/topic.h"

namespace chalkline {

/// Is given a report's entries one at a time, list by list, so that a long one is never held whole.
using ReportPrinter = std::function<void(const ReportList& list, const Findings& entry)>;

/// Reports on the named objects, or on all if there are no names, in scene order. If it fails,
/// nothing has been printed. `onlyList` is the key of a list of single objects.
std::optional<Error> reportFindings(const Scene& scene, const std::vector<std::string>& names,
                                    const ReportPrinter& print, std::string_view onlyList = {});

/// The whole report as `report --json` prints it.
Result<json::Value> reportJson(const Scene& scene);

} // namespace chalkline
