#pragma once

#include <cstddef>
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

/// An observer that has a budget of steps. The algorithms that can run long stop when it is spent.
template <class Observer>
struct Budgeted {
    const Observer& observe;
    std::size_t stepsLeft;

    template <class Step>
    void operator()(const Step& step) {
        stepsLeft -= stepsLeft > 0 ? 1 : 0;
        observe(step);
    }
};

template <class Observer>
Budgeted(const Observer&, std::size_t) -> Budgeted<Observer>;

template <class Observer>
constexpr bool wantsMore(const Observer& observer) {
    if constexpr (requires { observer.stepsLeft; })
        return observer.stepsLeft > 0;
    else
        return true;
}

} // namespace chalkline
