#pragma once

#include "core/classroom/exercise.h"
#include "core/classroom/lesson.h"
#include "core/pages/exhibit.h"

namespace chalkline {

struct WorksheetRequest {
    enum class Paper { A4, Letter };
    static constexpr std::size_t mostExercises = 60;
    static constexpr std::size_t mostVersions = 40;

    const PracticeTopic* topic = nullptr;
    std::uint64_t seed = 1;
    std::size_t count = 6;
    std::size_t versions = 1; ///< For this seed and those that follow it.
    bool hasKey = false;
    Paper paper = Paper::A4;
    std::vector<const PracticeTopic*> moreTopics; ///< These take turns with the first.
    Notation notation;
    Level level = Level::Usual;
    bool hasRoomForWorking =
        false; ///< Then a question has a row to itself, with lines beside its grid.
    /// The teacher's own, which come first: the pages that have a question. Their numbers vary from
    /// version to version. With these there need be no topic.
    Lesson own;

    std::size_t ownCount() const;
    std::vector<Exercise> exercises(std::uint64_t version, std::size_t most) const;

    std::vector<const PracticeTopic*> topics() const;
    std::string title() const;
};

/// Every version's questions, with grids to draw on, and then every version's key.
std::unique_ptr<Pages> makeWorksheet(const WorksheetRequest& request, const TextMetrics& metrics);

/// Parts of one, for other sheets: a question's grid with ruled lines beside it, and the lines
/// alone.
Picture questionPicture(const Exercise& exercise, Vec2 size, const TextMetrics& metrics);
Picture roomForAnswer(const std::string& unit, Vec2 size, const TextMetrics& metrics);

} // namespace chalkline
