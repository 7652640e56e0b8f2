#include "core/teaching/operand.h"

#include "core/teaching/object_figure.h"

namespace chalkline {

Operand::Operand(const Object& object)
    : name(briefName(object)), ink(inkOfObject(object)), tail(arrowOf(object.shape).value().tail),
      components(arrowOf(object.shape).value().components), value(vectorValueOf(object.shape)) {}

} // namespace chalkline
