#pragma once

#include <chrono>

namespace chalkline {

constexpr int frameMilliseconds = 16;

/// The clock that animations follow, unless a test gives them another.
inline double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

} // namespace chalkline
