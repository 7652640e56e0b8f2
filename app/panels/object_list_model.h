#pragma once

#include "core/session/document.h"

#include <QAbstractListModel>

namespace chalkline {

/// The scene's objects by name. Editing a row renames its object, and the check state hides it.
class ObjectListModel : public QAbstractListModel {
    Q_OBJECT

public:
    ObjectListModel(Document& document, QObject* parent)
        : QAbstractListModel(parent), m_document(document) {}

    /// Catches up with the document.
    void refresh();

    const Object& objectAt(int row) const { return *m_objects.at(static_cast<std::size_t>(row)); }
    std::string summaryAt(int row) const;
    QModelIndex indexOf(ObjectId id) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    Document& m_document;
    std::vector<ObjectPtr> m_objects;
};

} // namespace chalkline
