#pragma once

#include "core/geometry/cell.h"

#include <QPlainTextEdit>

#include <optional>

namespace chalkline {

/// One method's cells as text that can be selected and copied.
class CellList : public QPlainTextEdit {
    Q_OBJECT

public:
    CellList();

    void display(const std::vector<Cell>& cells, std::size_t count,
                 const std::vector<Cell>& differing, std::optional<Cell> hit);

protected:
    bool event(QEvent* event) override;
};

} // namespace chalkline
