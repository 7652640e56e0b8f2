#pragma once

#include <deque>
#include <functional>

namespace chalkline {

/// Tells its listeners, in the order in which they came.
template <class... Arguments>
class Signal {
public:
    using Listener = std::function<void(const Arguments&...)>;

    void listen(Listener listener) { m_listeners.push_back(std::move(listener)); }
    void clear() { m_listeners.clear(); }

    void operator()(const Arguments&... arguments) const {
        // By index, since a listener may add another.
        for (std::size_t i = 0, count = m_listeners.size(); i < count; ++i)
            m_listeners[i](arguments...);
    }

private:
    std::deque<Listener> m_listeners;
};

} // namespace chalkline
