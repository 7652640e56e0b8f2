#pragma once

#include "app/files/svg/document.h"

#include <QStringList>

#include <functional>

namespace chalkline::svg {

/// A CSS selector of types, classes, ids, attributes and positions, with any combinators.
class Selector {
public:
    /// None if it has a part that is not understood.
    static std::optional<Selector> parse(const QString& text);

    /// Each element that is looked at takes one from `effort`, and none match once it is spent.
    bool matches(const Element& element, std::int64_t& effort) const;

    /// Of two rules for one property, the higher wins.
    int specificity() const { return m_specificity; }
    /// "#id", ".class", a type or "*": something that every match has, to look rules up by.
    const QString& key() const { return m_key; }

private:
    using Test = std::function<bool(const Element&)>;

    struct Compound {
        QChar combinator; ///< To the one before.
        std::vector<Test> tests;
    };

    bool add(const QString& part);
    bool addPseudoClass(const QString& name, const QString& argument);
    bool matchesUpTo(std::size_t index, const Element& element, std::int64_t& effort) const;

    std::vector<Compound> m_compounds;
    int m_specificity = 0;
    QString m_key;
};

QStringList classesOf(const Element& element);

} // namespace chalkline::svg
