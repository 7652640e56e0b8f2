#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace chalkline {

/// Any step of an algorithm, without keeping them all. To seek, it runs the algorithm again and
/// keeps a window of steps round the one that was asked for.
template <class AlgorithmStep>
class Replay {
public:
    using Observer = std::function<void(const AlgorithmStep&)>;

    Replay() = default;

    /// `run` must give its observer the same steps every time. The first run is made now, and
    /// `survey` is shown each step of it with its index.
    template <class Survey>
    Replay(std::function<void(const Observer&)> run, Survey&& survey) : m_run(std::move(run)) {
        m_run([&](const AlgorithmStep& step) {
            if (m_size < leastWindow)
                m_window.push_back(step);
            survey(m_size++, step);
        });
    }

    std::size_t size() const { return m_size; }
    std::size_t keptCount() const { return m_window.size(); }

    AlgorithmStep operator[](std::size_t index) const {
        if (index < m_first || index >= m_first + m_window.size())
            keepAround(index);
        return m_window.at(index - m_first);
    }

private:
    static constexpr std::size_t leastWindow = 512;

    void keepAround(std::size_t index) const {
        // A window that grows with the run keeps reading all the steps in order linear in time.
        const std::size_t width = std::max(leastWindow, m_size / 16);
        m_first = index - std::min(index, width / 4);
        m_window.clear();
        std::size_t at = 0;
        m_run([&](const AlgorithmStep& step) {
            if (at >= m_first && at < m_first + width)
                m_window.push_back(step);
            ++at;
        });
    }

    std::function<void(const Observer&)> m_run;
    std::size_t m_size = 0;
    mutable std::size_t m_first = 0;
    mutable std::vector<AlgorithmStep> m_window;
};

} // namespace chalkline
