#pragma once

#include "app/files/geogebra/term.h"

#include <QString>

namespace chalkline::geogebra {

/// Which output of a command is wanted.
struct Output {
    std::optional<Sort> sort; ///< If none, the first.
    std::size_t rank = 0;     ///< Among those of its sort.
};

/// A command or a function as a formula. None if there is no recipe for these inputs.
std::optional<Term> translateCall(const QString& name, const std::vector<Term>& inputs,
                                  Output output = {});

/// Whether there is a recipe for any inputs.
bool isKnownCommand(const QString& name);

} // namespace chalkline::geogebra
