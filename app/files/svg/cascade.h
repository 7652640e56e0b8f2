#pragma once

#include "app/files/svg/selector.h"

#include <QMultiHash>

namespace chalkline::svg {

/// Settles an element's properties among its attributes, the style sheet and its own style.
class Cascade {
public:
    /// Rules that are not understood are listed with the builder.
    Cascade(const QString& styleSheet, ImportBuilder& builder);

    /// With what it inherits from the element that draws it, and with variables filled in.
    Properties propertiesOf(const Element& element, const Properties& outer);

private:
    struct Declaration {
        QString name;
        QString value;
        bool isImportant = false;
    };

    struct Rule {
        Selector selector;
        std::shared_ptr<const std::vector<Declaration>> declarations;
    };

    static std::vector<Declaration> declarationsIn(const QString& block);
    void addRules(const QString& text, int depth);
    Properties declaredFor(const Element& element);

    ImportBuilder& m_builder;
    std::vector<Rule> m_rules;
    QMultiHash<QString, std::size_t> m_rulesByKey;
    std::int64_t m_effort = 30'000'000; ///< Some seconds' worth.
};

} // namespace chalkline::svg
