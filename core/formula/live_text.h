#pragma once

#include "core/formula/tokens.h"
#include "core/scene/scene.h"

#include <functional>

/// In a caption or a live note, a formula in braces shows its value: "{|F|} N".
namespace chalkline {

/// The text with each part in braces replaced by what `replace` gives for its inside. Braces after
/// an underscore hold a subscript, and are left; so are those for which it gives nothing.
std::string withBracesReplaced(
    const std::string& text,
    const std::function<std::optional<std::string>(const std::string& inside)>& replace);

/// Braces round anything that is no formula stay as they are.
std::string withLiveValues(const std::string& text, const Scene& scene,
                           const std::function<std::string(const TypedQuantity&)>& show);

bool hasLiveValues(const std::string& text, const Scene& scene);

/// The note with another text. It is live if that has formulas in braces, unless nothing changed.
Text rewritten(Text note, std::string text, const Scene& scene);

} // namespace chalkline
