#include "core/classroom/attempt.h"

#include "core/classroom/response_reader.h"
#include "core/text/words.h"

namespace chalkline {

Attempt::Attempt(Exercise exercise, const Replies& replies)
    : m_exercise(std::move(exercise)), m_sawSolution(replies.sawSolution) {
    for (const std::string& typed : replies.typed)
        if (auto attempt = marked(typed))
            m_tries.push_back(std::move(*attempt));
    if (!m_tries.empty())
        m_latest = m_tries.back();
}

Result<Attempt::Try> Attempt::marked(const std::string& typed) const {
    const auto response = readResponse(typed, m_exercise);
    if (!response)
        return response.error();
    return Try{typed, *response, markResponse(m_exercise, *response)};
}

Replies Attempt::replies() const {
    Replies kept{{}, m_sawSolution};
    for (const Try& attempt : m_tries)
        kept.typed.push_back(attempt.typed);
    return kept;
}

std::optional<Error> Attempt::reply(const std::string& typed) {
    const auto attempt = marked(typed);
    if (!attempt)
        return attempt.error();
    if (!isClosed() && (m_tries.empty() || m_tries.back().response != attempt->response))
        m_tries.push_back(*attempt);
    m_latest = *attempt;
    return std::nullopt;
}

std::optional<Slip> Attempt::slip() const {
    for (const Try& attempt : m_tries)
        if (!attempt.marking.isRight)
            return attempt.marking.slip;
    return std::nullopt;
}

Figure Attempt::figure() const {
    Figure figure = isClosed() ? solutionFigure(m_exercise) : Figure();
    if (m_latest && !m_latest->marking.isRight)
        figure.append(responseFigure(m_exercise, m_latest->response, Ink::Purple, tr("yours")));
    return figure;
}

} // namespace chalkline
