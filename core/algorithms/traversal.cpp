#include "core/algorithms/traversal.h"

namespace chalkline {

AxisWalk::AxisWalk(const Rational& from, const Rational& to)
    : m_direction((to - from).sign()), m_low((from - Rational(1, 2)).ceil().toInteger().value()),
      m_high(from.roundHalfUp().toInteger().value()) {
    if (m_direction == 0)
        return;
    const Rational border = m_direction > 0 ? m_high + Rational(1, 2) : m_low - Rational(1, 2);
    m_next = (border - from) / (to - from);
    m_stride = 1 / (to - from).abs();
}

void AxisWalk::leaveBorder() {
    if (m_direction > 0)
        m_low = m_high;
    else if (m_direction < 0)
        m_high = m_low;
}

std::int64_t AxisWalk::reachBorder() {
    *m_next += m_stride;
    return m_direction > 0 ? ++m_high : --m_low;
}

} // namespace chalkline
