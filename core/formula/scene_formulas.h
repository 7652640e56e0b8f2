#pragma once

#include "core/formula/evaluate.h"
#include "core/scene/scene.h"

#include <map>

namespace chalkline {

/// Why a formula that leads back to itself is undefined.
constexpr std::string_view cycleReason = "it depends on itself";

/// Works out every formula, in whatever order they need, and places those that are vectors. Only
/// objects whose result has changed are replaced.
void evaluateFormulas(Scene& scene);

/// Evaluates one expression against a scene whose own formulas are up to date.
Evaluation evaluateIn(const Scene& scene, const Expression& expression);

/// The same text with some names changed, all at once. Everything else stays as it was typed.
std::string withNamesReplaced(const std::string& source,
                              const std::map<std::string, std::string>& replacements);

/// Makes a formula use, and hang from, objects by their new names.
void followRenaming(Formula& formula, const std::map<std::string, std::string>& newNames);

/// Renames an object, and rewrites the formulas that use it.
void renameObject(Scene& scene, ObjectId id, const std::string& name);

} // namespace chalkline
