#pragma once

#include "core/formula/evaluate.h"
#include "core/numbers/result.h"
#include "core/scene/scene.h"

#include <map>

namespace chalkline {

/// Why a formula that leads back to itself is undefined, in English. Code asks `Undefined::cause`.
constexpr std::string_view cycleReason = "it depends on itself";

/// Works out every definition, in whatever order they need, and gives each derived object its
/// shape. Only objects whose result has changed are replaced.
void evaluateFormulas(Scene& scene);
void evaluateFormulas(Scene& scene, FunctionTable functions);

/// Parses with the scene's names coming before any word that is not reserved.
Expression parseIn(const Scene& scene, const std::string& source, Grammar grammar,
                   FunctionTable functions = standardFunctions());

/// Evaluates one expression against a scene whose own formulas are up to date.
TypedEvaluation evaluateIn(const Scene& scene, const Expression& expression,
                           FunctionTable functions);
Evaluation evaluateIn(const Scene& scene, const Expression& expression);

/// An error if the condition is wrongly written. One that is only undefined just now does not hold.
Result<bool> holdsIn(const Scene& scene, const Expression& condition);

/// The same text with some names changed, all at once. Everything else stays as it was typed.
std::string withNamesReplaced(const std::string& source,
                              const std::map<std::string, std::string>& replacements);

/// Makes a formula use, and hang from, objects by their new names.
void followRenaming(Formula& formula, const std::map<std::string, std::string>& newNames);

/// Renames an object, and rewrites the formulas that use it.
void renameObject(Scene& scene, ObjectId id, const std::string& name);

} // namespace chalkline
