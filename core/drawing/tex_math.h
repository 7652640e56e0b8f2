#pragma once

#include "core/drawing/math.h"

#include <functional>
#include <optional>

namespace chalkline {

/// The part of LaTeX that a lesson on vectors needs; docs/lessons.md lists it. A command that is
/// not known stays as it was typed. `valueOf` gives what \val{…} stands for.
Math mathOfTex(std::string_view tex,
               const std::function<std::optional<Math>(const std::string&)>& valueOf);

} // namespace chalkline
