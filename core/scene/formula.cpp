#include "core/scene/formula.h"

#include "core/numbers/decimal.h"

#include <algorithm>

namespace chalkline {

void Formula::Worked::setResult(TypedQuantity quantity) {
    const bool isArithmetic = std::holds_alternative<Undefined>(quantity) ||
                              std::holds_alternative<Number>(quantity) ||
                              std::holds_alternative<RealVec2>(quantity);
    typed = isArithmetic ? Shared<TypedQuantity>() : Shared(quantity);
    value = asArithmetic(std::move(quantity));
}

double stepOf(const Slider& slider) {
    constexpr double leastStops = 40;
    const double stride = (slider.max - slider.min) / leastStops;
    return slider.step.value_or(stride > 1e-300 ? powerOfTenBelow(stride) : 1);
}

double valueAt(const Slider& slider, double fraction) {
    if (fraction <= 0 || fraction >= 1)
        return fraction <= 0 ? slider.min : slider.max;
    const double value =
        nearestMultiple(slider.min + (slider.max - slider.min) * fraction, stepOf(slider));
    return std::clamp(value, slider.min, slider.max);
}

double fractionOf(const Slider& slider) {
    const double range = slider.max - slider.min;
    return range > 0 ? std::clamp((slider.value - slider.min) / range, 0.0, 1.0) : 0;
}

} // namespace chalkline
