#pragma once

#include "core/classroom/attempt.h"
#include "core/classroom/lesson.h"
#include "core/format/json.h"

/// The .handin format, which docs/students.md describes. It holds what a student did, and no score.
namespace chalkline {

/// What a task's check may depend on, besides the scene.
struct TaskSetting {
    std::vector<std::string> focus; ///< The objects last worked on, the newest last.
    bool isOnLastStep = false;
    std::size_t frame = 0; ///< How far the balls had run,
    double framesPerSecond = usualFramesPerSecond;
    std::vector<BallMethod> ghosts; ///< and beside which other methods.

    bool operator==(const TaskSetting&) const = default;
};

struct PageWork {
    Replies replies;
    std::vector<Replies> questions; ///< Of a page of practice, as far as the student has got.
    std::optional<Scene> scene;
    std::optional<TaskSetting> setting;

    bool operator==(const PageWork&) const = default;
};

struct HandIn {
    std::string lesson; ///< Its title.
    std::string student;
    std::vector<PageWork> pages;
    std::vector<std::string> order; ///< `pageKeysOf` the lesson as it was shared, if that is known.

    bool operator==(const HandIn&) const = default;
};

Result<HandIn> readHandIn(std::string_view text);
Result<HandIn> handInFromJson(const json::Value& root);
json::Value handInToJson(const HandIn& handIn);

} // namespace chalkline
