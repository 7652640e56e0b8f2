#pragma once

#include "core/classroom/marking.h"

namespace chalkline {

/// What a student has done about one question, as a hand-in keeps it.
struct Replies {
    std::vector<std::string> typed;
    bool sawSolution = false;

    bool operator==(const Replies&) const = default;
};

/// An exercise, and one student's tries at it.
class Attempt {
public:
    struct Try {
        std::string typed;
        Response response;
        Marking marking;
    };

    /// Replies that cannot be read are passed over.
    explicit Attempt(Exercise exercise, const Replies& replies = {});

    const Exercise& exercise() const { return m_exercise; }
    Replies replies() const;

    /// An unreadable reply is explained, and costs no try; nor does the last one given again. Once
    /// the question is closed, a reply is still marked, but is no try.
    std::optional<Error> reply(const std::string& typed);
    void showSolution() { m_sawSolution = true; }

    const std::vector<Try>& tries() const { return m_tries; }
    const std::optional<Try>& latest() const { return m_latest; }
    bool isRight() const { return !m_tries.empty() && m_tries.back().marking.isRight; }
    bool wasRightAtOnce() const { return !m_tries.empty() && m_tries.front().marking.isRight; }
    bool sawSolution() const { return m_sawSolution; }
    bool isClosed() const { return isRight() || m_sawSolution; }
    /// Of the first wrong try.
    std::optional<Slip> slip() const;

    /// The latest reply and, once the question is closed, the right construction.
    Figure figure() const;

private:
    Result<Try> marked(const std::string& typed) const;

    Exercise m_exercise;
    std::vector<Try> m_tries;
    std::optional<Try> m_latest;
    bool m_sawSolution = false;
};

} // namespace chalkline
