#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace chalkline {

/// A list of at most `Capacity` items that needs no allocation, such as the roots of a polynomial.
template <class T, std::size_t Capacity>
class Few {
public:
    void add(const T& item) {
        assert(m_size < Capacity);
        m_items[m_size++] = item;
    }

    /// Keeps a sorted list sorted.
    void insertInOrder(const T& item) {
        assert(m_size < Capacity);
        std::size_t place = m_size++;
        for (; place > 0 && item < m_items[place - 1]; --place)
            m_items[place] = m_items[place - 1];
        m_items[place] = item;
    }

    bool empty() const { return m_size == 0; }
    const T* begin() const { return m_items.data(); }
    const T* end() const { return m_items.data() + m_size; }

private:
    std::array<T, Capacity> m_items{};
    std::size_t m_size = 0;
};

} // namespace chalkline
