#include "core/session/tools/classroom_tools.h"

#include "core/text/words.h"

namespace chalkline {
namespace {

/// Answers that are drawn are whole numbers, whatever the user's own snapping is.
Vec2 onWholeNumbers(const Pointer& pointer) {
    return {std::round(pointer.at.x) + 0.0, std::round(pointer.at.y) + 0.0};
}

} // namespace

void PenTool::press(const Pointer& pointer) {
    m_isDown = true;
    document().presentation().beginScribble(pointer.at);
}

void PenTool::move(const Pointer& pointer) {
    if (m_isDown)
        document().presentation().continueScribble(pointer.at);
}

bool AnswerTool::isDrawn() const {
    const Exercise* exercise = document().practice().exercise();
    return exercise && canBeDrawn(*exercise) && !document().practice().isFinished();
}

void AnswerTool::press(const Pointer& pointer) {
    if (!isDrawn())
        return;
    PracticePlay& practice = document().practice();
    const Vec2 at = onWholeNumbers(pointer);
    if (practice.exercise()->asks == Asks::Vector) {
        m_tail = m_tail.value_or(at);
    } else if (practice.exercise()->asks == Asks::Point) {
        practice.setDraft(at);
    } else {
        const auto& latest = practice.attempt().latest(); // A second try mends the first.
        auto cells = std::get<std::vector<Cell>>(
            practice.draft().value_or(latest ? latest->response : std::vector<Cell>()));
        const Cell cell{static_cast<std::int64_t>(at.x), static_cast<std::int64_t>(at.y)};
        if (std::erase(cells, cell) == 0)
            cells.insert(std::lower_bound(cells.begin(), cells.end(), cell), cell);
        practice.setDraft(std::move(cells));
    }
}

void AnswerTool::move(const Pointer& pointer) {
    const Vec2 at = onWholeNumbers(pointer);
    m_landing = isDrawn() ? std::optional(Snap{at}) : std::nullopt;
    if (m_tail && at != *m_tail)
        document().practice().setDraft(at - *m_tail, *m_tail);
}

void AnswerTool::release(const Pointer& pointer) {
    move(pointer);
    if (m_tail != onWholeNumbers(pointer))
        m_tail.reset();
}

void AnswerTool::reset() {
    m_tail.reset();
    m_landing.reset();
}

std::string AnswerTool::hint() const {
    if (document().practice().isFinished())
        return tr("This round is over.");
    if (!isDrawn())
        return tr("Give your answer in the Practice panel.");
    const Asks asks = document().practice().exercise()->asks;
    return asks == Asks::Vector ? tr("Drag to draw your answer, or type it. Then choose Check.")
           : asks == Asks::Point
               ? tr("Click the point, or type it. Then choose Check.")
               : tr("Click each cell, and again to take it back. Then choose Check.");
}

} // namespace chalkline
