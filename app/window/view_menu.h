#pragma once

#include "app/panels/option_menu.h"

namespace chalkline {

class Session;

/// The View menu: zoom, axes, angles, snapping and what is drawn.
class ViewMenu : public OptionMenu {
    Q_OBJECT

public:
    ViewMenu(Session& session, QWidget* window);

    QAction* fitAction() const { return m_fit; }
    QAction* yDownAction() const { return m_yDown; }
    QAction* radiansAction() const { return m_radians; }
    QMenu* snapMenu() const { return m_snap; }

private:
    void addCellsMenu();

    QAction* m_fit;
    QAction* m_yDown;
    QAction* m_radians;
    OptionMenu* m_snap = nullptr;
};

} // namespace chalkline
