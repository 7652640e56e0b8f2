#pragma once

#include "core/classroom/exercise.h"
#include "core/classroom/lesson.h"

namespace chalkline {

/// "number", "vector" and so on, as in files, in the order of `Ask::As`.
inline constexpr std::array<std::string_view, 5> askWords{"number", "vector", "angle", "direction",
                                                          "bearing"};

/// A teacher's question as an exercise, with the known mistakes of its answer's last operation. An
/// error if the answer is wrongly written, undefined, or not of the kind that is asked for.
Result<Exercise> exerciseOf(const Ask& ask, const Scene& scene, const Notation& notation);

/// The kind that suits an answer, if it has a value.
std::optional<Ask::As> usualKindOf(const std::string& answer, const Scene& scene);

} // namespace chalkline
