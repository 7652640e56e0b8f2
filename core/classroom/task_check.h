#pragma once

#include "core/analysis/ball_run.h"
#include "core/analysis/focus.h"

/// Whether a task is done. A check is a condition, as docs/formulas.md has it, such as
/// "dot(u, v) = 0 and |v| > 0". Besides objects it can name readings, which are listed in
/// docs/classroom.md.
namespace chalkline {

struct Situation {
    const Scene& scene;
    const Focus& focus;
    const BallRun* run = nullptr;
    bool isOnLastStep = false;
};

/// An error if the check is wrongly written. What is only undefined just now does not hold.
Result<bool> holds(const std::string& check, const Situation& situation);

/// The readings that a check names. An object with such a name would stand in for the reading.
std::vector<std::string> readingsIn(const std::string& check, const Scene& scene);

/// Whether the first release could read it too.
bool isCheckOfFormat1(const std::string& check, const Situation& situation);

} // namespace chalkline
