#pragma once

#include "app/files/geogebra/term.h"

#include <QString>

#include <functional>

namespace chalkline::geogebra {

/// What a label stands for, if anything.
using Labels = std::function<std::optional<Term>(const QString& label)>;

/// For "A + C - B", "Midpoint[A, B]", "¬a ∧ n ≥ 2" or "\"a = \" + a". None if any part of it has no
/// counterpart in formulas.
std::optional<Term> translateExpression(const QString& expression, const Labels& labels);

} // namespace chalkline::geogebra
