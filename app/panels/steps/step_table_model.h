#pragma once

#include "core/session/playback.h"

#include <QAbstractTableModel>

namespace chalkline {

/// The chosen method's steps so far, a row each, fetched only as they are looked at.
class StepTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    StepTableModel(const Playback& playback, QObject* parent)
        : QAbstractTableModel(parent), m_playback(playback) {}

    void refresh();

    /// A heading and these rows, between tabs, in a form that a spreadsheet reads as plain data.
    QString asText(int firstRow, int lastRow) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// Null if the playback has moved on since `refresh`.
    const Trace* traceWith(int row) const;

    const Playback& m_playback;
    QStringList m_headings;
    int m_rowCount = 0;
};

} // namespace chalkline
