#pragma once

#include "app/files/import.h"

#include <QHash>
#include <QString>

#include <deque>

namespace chalkline::svg {

/// Attributes or style properties, by name.
using Properties = QHash<QString, QString>;

struct Element {
    QString name;
    Properties attributes;
    const Element* parent = nullptr;
    std::vector<const Element*> children;
    std::size_t position = 0; ///< Among its parent's children.
};

/// The elements of an SVG file. It holds no others, and loads nothing that they refer to.
class Document {
public:
    /// Throws a ReadFailure if it is not well formed, or would have too much to draw.
    Document(const QString& text, ImportBuilder& builder);

    const Element& root() const { return m_elements.front(); }
    /// For "#id" or "url(#id)". Null if there is none.
    const Element* find(const QString& reference) const;

    /// The text of all its style elements.
    const QString& styleSheet() const { return m_styleSheet; }
    /// Empty unless Chalkline exported it with its scene.
    const QByteArray& scene() const { return m_scene; }

private:
    class Parser;

    std::size_t drawnSize(const Element& element, int depth,
                          QHash<const Element*, std::size_t>& known) const;

    std::deque<Element> m_elements;
    QHash<QString, const Element*> m_ids;
    QString m_styleSheet;
    QByteArray m_scene;
};

} // namespace chalkline::svg
