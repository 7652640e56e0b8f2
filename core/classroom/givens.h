#pragma once

#include "core/classroom/exercise.h"
#include "core/classroom/lesson.h"

/// What a page gives each student, and what they may not change of it.
namespace chalkline {

/// The same name gives the same seed on every machine, whatever its spaces and its case in ASCII.
std::uint64_t seedFor(std::string_view student, std::string_view purpose);

/// The page's scene with each slider of `vary` at the student's stop. Stops that leave the answer
/// undefined, or the task done already, are passed over. With no name it is the page's own.
Scene sceneFor(const LessonPage& page, std::string_view student);

/// The questions of a page of practice.
std::vector<Exercise> exercisesFor(const LessonPage& page, std::size_t index,
                                   std::string_view student);

/// Those that are locked or vary, and all that the answer to a question depends on.
std::vector<std::string> givensOf(const LessonPage& page);

/// Why an edit cannot be made, if it moves, redefines, renames or deletes a given. One with a
/// definition still follows its inputs.
std::optional<Error> checkGivens(const std::vector<std::string>& givens, const Scene& before,
                                 const Scene& after);

/// A student's scene with the givens, and all of a level but the player's walls, as `start` has
/// them. Objects are matched by name, and keep the ids of `start`.
Scene withGivensPutBack(const Scene& changed, const Scene& start, const LessonPage& page);

} // namespace chalkline
