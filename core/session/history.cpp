#include "core/session/history.h"

namespace chalkline {

void History::push(Step step, bool continuesLast) {
    m_steps.resize(m_done);
    if (m_clean > m_done)
        m_clean.reset();
    if (continuesLast && !isClean() && m_done > 0 &&
        m_steps.back().description == step.description) {
        m_steps.back().after = std::move(step.after);
        return;
    }
    m_steps.push_back(std::move(step));
    ++m_done;
}

void History::clear() {
    m_steps.clear();
    m_done = 0;
    m_clean = 0;
}

void History::setClean() {
    m_clean = m_done;
    cleanChanged();
}

void History::resetClean() {
    m_clean.reset();
    cleanChanged();
}

} // namespace chalkline
