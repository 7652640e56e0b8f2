#pragma once

#include "core/scene/handles.h"
#include "core/session/document.h"

#include <QAbstractTableModel>

namespace chalkline {

/// One object's coordinates as rows of x and y, for typing over.
class CoordinateModel : public QAbstractTableModel {
    Q_OBJECT

public:
    CoordinateModel(Document& document, QObject* parent)
        : QAbstractTableModel(parent), m_document(document) {}

    /// May be null.
    void display(const ObjectPtr& object);

    int rowOf(VertexIndex vertex) const;
    /// None unless the object is a polygon.
    std::optional<VertexIndex> vertexAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

signals:
    void refused(const chalkline::Error& error);

private:
    /// A vector's rows. The other kinds have a row for each handle.
    enum VectorRow { ComponentsRow, TailRow, TipRow };

    Part partAt(int row) const;
    Vec2 valueAt(int row) const;
    Shape withValue(int row, Vec2 value) const;

    Document& m_document;
    ObjectPtr m_object;
    std::vector<std::size_t> m_ringStarts; ///< The first row of each ring, and then the row count.
};

/// A number as people type it: also with a decimal comma, or as a fraction such as 3/4.
Result<double> parseTypedNumber(const QString& text);

} // namespace chalkline
