#pragma once

#include "core/numbers/result.h"
#include "core/session/signal.h"

#include <QObject>
#include <QPointer>

namespace chalkline {

/// Calls a function, or a member of `owner`, on each of the core's signals while `owner` lives.
template <class Owner, class Function, class... Arguments>
void listen(Signal<Arguments...>& signal, Owner* owner, Function function) {
    signal.listen([alive = QPointer<Owner>(owner), function](const Arguments&... arguments) {
        if (!alive)
            return;
        if constexpr (std::is_invocable_v<Function, Owner*, const Arguments&...> &&
                      std::is_member_function_pointer_v<Function>)
            std::invoke(function, alive.data(), arguments...);
        else if constexpr (std::is_member_function_pointer_v<Function>)
            std::invoke(function, alive.data());
        else if constexpr (std::is_invocable_v<Function, const Arguments&...>)
            function(arguments...);
        else
            function();
    });
}

/// `asSentence` for a widget.
QString explained(const Error& error);

} // namespace chalkline
