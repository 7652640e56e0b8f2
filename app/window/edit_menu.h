#pragma once

#include "core/scene/picking.h"
#include "core/session/editing.h"

#include <QMenu>

namespace chalkline {

class Session;

/// The Edit menu, whose actions also make up the menu of a right click.
class EditMenu : public QMenu {
    Q_OBJECT

public:
    EditMenu(Session& session, QWidget* window);

    QAction* undoAction() const { return m_undo; }
    QAction* redoAction() const { return m_redo; }

    /// Pops up a menu for the selection, and for the part of it that was clicked.
    void popUpFor(const QPoint& globalPosition, const std::optional<Pick>& pick, Vec2 at);

    /// For the selected objects, of which there must be some.
    void askForColour();

signals:
    void renameRequested();
    void formulaRequested();
    void pasteRequested();

private:
    void addPartActions(QMenu& menu, const Pick& pick, Vec2 at);
    void refresh();
    void refreshUndo();
    void warnOfDeleting();
    bool isSelectionHidden() const;

    Document& m_document;
    Editing m_editing;
    QAction* m_undo;
    QAction* m_redo;
    QAction* m_paste;
    QAction* m_delete;
    QAction* m_rename;
    QAction* m_hide;
    QAction* m_pin;
    QAction* m_free;
    QAction* m_selectAll;
    QList<QAction*> m_onSelection;
};

} // namespace chalkline
