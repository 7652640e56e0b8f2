#pragma once

#include "app/files/geogebra/construction.h"
#include "app/files/geogebra/expressions.h"
#include "core/formula/evaluate.h"

#include <QSet>

#include <unordered_map>

namespace chalkline::geogebra {

/// Turns definitions into formulas, in the file's order, and checks each against what is stored.
class Workings {
public:
    struct Solved {
        std::string formula;
        TypedQuantity value;
        bool follows = false; ///< It names some object.
    };

    explicit Workings(const Construction& construction);

    /// None if it is free, or if no formula gives what the file has stored.
    std::optional<Solved> solve(const Element& element);
    /// The value of an expression as this sort. None unless it has one.
    std::optional<TypedQuantity> valueOf(const QString& expression, Sort sort);
    /// A text, with formulas in braces.
    std::optional<std::string> textOf(const Element& element) const;

    /// From now on the label stands for an object of that name, or for a formula in its place.
    void add(const Element& element, TypedQuantity value);
    void addInPlace(const Element& element, const std::string& formula);

private:
    std::optional<Term> termOf(const Element& element);
    std::optional<Term> partOfPolygon(const Element& element,
                                      const std::vector<Term>& inputs) const;
    std::optional<Term> placeOn(const Term& path, const Element& point);
    std::optional<Solved> workOut(const std::string& formula);
    std::optional<Expression> parsed(const std::string& formula) const;

    QSet<QString> m_allLabels;
    QHash<QString, Term> m_terms;
    std::unordered_map<std::string, TypedQuantity> m_values;
    WorkBudget m_budget;
    Labels m_labels = [this](const QString& label) {
        return m_terms.contains(label) ? std::optional(m_terms.value(label)) : std::nullopt;
    };
};

} // namespace chalkline::geogebra
