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

/// The same for a scene that was made by editing `before`, whose formulas are up to date. Only what
/// depends on the difference is worked out again. Returns how many formulas that was.
std::size_t evaluateChanges(Scene& scene, const Scene& before,
                            FunctionTable functions = standardFunctions());

/// The scene's names, which come before any word that is not reserved. It refers to the scene.
Vocabulary vocabularyOf(const Scene& scene);
/// The same for what a person is typing.
Vocabulary typingVocabularyOf(const Scene& scene);
/// Parses what a person has typed.
Expression parseIn(const Scene& scene, const std::string& source);

/// Evaluates one expression against a scene whose own formulas are up to date.
TypedEvaluation evaluateIn(const Scene& scene, const Expression& expression,
                           FunctionTable functions);
Evaluation evaluateIn(const Scene& scene, const Expression& expression);

/// An error if the condition is wrongly written. One that is only undefined just now does not hold.
Result<bool> holdsIn(const Scene& scene, const Expression& condition);

/// The same text with some names changed, all at once. Everything else stays as it was typed.
std::string withNamesReplaced(const std::string& source,
                              const std::map<std::string, std::string>& replacements);

/// Respells the formulas that would be read differently once an object has this name, such as those
/// that call `area`, or that write AB.
void makeRoomForName(Scene& scene, const std::string& name);
/// Makes a formula use, and hang from, objects by their new names.
void followRenaming(Formula& formula, const std::map<std::string, std::string>& newNames);

/// The same for all the formulas that an object holds, in its text and caption too.
void followRenaming(Object& object, const std::map<std::string, std::string>& newNames);
/// Renames an object, and rewrites the formulas that use it.
void renameObject(Scene& scene, ObjectId id, const std::string& name);

/// The other objects that follow these, directly or not, in scene order.
std::vector<ObjectPtr> dependentsOf(const Scene& scene, std::span<const ObjectId> ids);

} // namespace chalkline
