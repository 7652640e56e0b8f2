#pragma once

#include "core/classroom/exercise.h"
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

    std::vector<const PracticeTopic*> topics() const;
    std::string title() const;
};

/// Every version's questions, with grids to draw on, and then every version's key.
std::unique_ptr<Pages> makeWorksheet(const WorksheetRequest& request, const TextMetrics& metrics);

} // namespace chalkline
