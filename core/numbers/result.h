#pragma once

#include <cassert>
#include <string>
#include <utility>
#include <variant>

namespace chalkline {

/// What was wrong with some input, and where.
struct Error {
    std::string place; ///< Such as "line 3, column 9" or "objects[3].at". May be empty.
    std::string cause;

    std::string text() const { return place.empty() ? cause : place + ": " + cause; }
};

/// A value, or the reason that there is none. For bad input; programmer errors are assertions.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : m_outcome(std::move(value)) {}
    Result(Error error) : m_outcome(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(m_outcome); }

    T& operator*() { return std::get<T>(m_outcome); }
    const T& operator*() const { return std::get<T>(m_outcome); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const Error& error() const { return std::get<Error>(m_outcome); }

private:
    std::variant<T, Error> m_outcome;
};

} // namespace chalkline
