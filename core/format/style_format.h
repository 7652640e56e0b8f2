#pragma once

#include "core/format/json_node.h"
#include "core/scene/style.h"

namespace chalkline {

Style readStyle(const JsonNode& node);
/// Only what differs from the usual.
json::Value styleJson(const Style& style);

} // namespace chalkline
