#pragma once

#include <string>

namespace chalkline {

/// How a message is meant, which a host shows by its colour.
enum class Tone { Advice, Result, Right, Wrong, Problem };

struct Message {
    std::string text;
    Tone tone = Tone::Advice;

    bool operator==(const Message&) const = default;
};

} // namespace chalkline
