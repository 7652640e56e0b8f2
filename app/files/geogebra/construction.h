#pragma once

#include "core/geometry/vec2.h"

#include <QHash>
#include <QStringList>
#include <QXmlStreamAttributes>

#include <memory>
#include <optional>
#include <vector>

/// What a geogebra.xml says, before any of it is understood.
namespace chalkline::geogebra {

struct Command {
    QString name;
    QStringList inputs; ///< Each is a label or an expression.
};

struct Element {
    QString type;
    QString label;
    /// Its children by their tags, such as `coords` and `objColor`.
    QHash<QString, QXmlStreamAttributes> parts;

    /// What defines it: at most one of these.
    QString expression;
    std::shared_ptr<const Command> command;
    std::size_t rank = 0; ///< Among those outputs of its command that have its type, from 0.
    QString firstOutput;  ///< Of its command.

    bool isFree() const { return expression.isEmpty() && !command; }
    bool has(const char* part) const { return parts.contains(part); }
    /// Empty, or none, if it is not there.
    QString text(const char* part, const char* attribute) const;
    std::optional<double> number(const char* part, const char* attribute) const;
    /// From a part's x, y and z, which are homogeneous.
    std::optional<Vec2> place(const char* part) const;
};

struct Construction {
    QString title;
    std::vector<Element> elements; ///< Each comes after those that define it.
    Element view;                  ///< The parts of the first graphics view.
};

/// Throws a ReadFailure.
Construction readConstruction(const QByteArray& xml);

} // namespace chalkline::geogebra
