#pragma once

#include <type_traits>

namespace chalkline {

/// Every algorithm takes an observer and calls it with a small struct at each step. This one, the
/// default, does nothing and compiles away, so results and lessons come from the same loop.
struct NoObserver {
    template <class Step>
    constexpr void operator()(const Step& /*step*/) const {}
};

/// Lets an algorithm skip values that are only there to be shown.
template <class Observer>
constexpr bool isWatching = !std::is_same_v<std::remove_cvref_t<Observer>, NoObserver>;

} // namespace chalkline
