#pragma once

#include "app/files/tables/table_reader.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QTableWidget;

namespace chalkline {

class ExportPreview;

/// Shows how a table will be read, as cells and as a drawing, and lets the user say otherwise.
class TableDialog : public QDialog {
    Q_OBJECT

public:
    TableDialog(UnreadTable unread, const QString& source, QWidget* window);

    /// False if no numbers were found, so that there is nothing to choose.
    bool hasTable() const { return m_table.has_value(); }
    /// What is on show. The dialog can be accepted only while that is no error.
    const Result<Loaded>& loaded() const { return m_loaded; }

private:
    /// Finds the header and the columns' roles afresh.
    void guess(std::optional<TableUse> use);
    void showCells(const TableReading& reading);
    TableReading reading() const;
    void refresh();

    UnreadTable m_unread;
    std::optional<Table> m_table;
    std::optional<TableDoubt> m_doubt; ///< It stands until the user has chosen a role.
    bool m_hasChosenRoles = false;
    Result<Loaded> m_loaded;

    QTableWidget* m_cells;
    std::vector<QComboBox*> m_roles;
    QComboBox* m_use;
    QComboBox* m_blocks;
    QCheckBox* m_runsAcross;
    QCheckBox* m_keepsTotals;
    ExportPreview* m_preview;
    QLabel* m_outcome;
    QPushButton* m_accept = nullptr;
};

} // namespace chalkline
