#include "app/window/layout_keeper.h"

#include "app/panels/panel.h"
#include "app/window/panel_stack.h"

#include <QMainWindow>

namespace chalkline {

LayoutKeeper::LayoutKeeper(QMainWindow& window, PanelStack& stack)
    : QObject(&window), m_window(window), m_stack(stack) {}

QList<Panel*> LayoutKeeper::panelsThat(bool (Panel::*test)() const) const {
    QList<Panel*> panels;
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>())
        if (auto* panel = qobject_cast<Panel*>(dock); panel && (panel->*test)())
            panels.append(panel);
    std::sort(panels.begin(), panels.end(), std::less<>());
    return panels;
}

void LayoutKeeper::remember() {
    m_isRestoring = false;
    m_layout = {m_window.saveState(), m_window.size(), m_stack.byUse(),
                panelsThat(&Panel::isWanted), panelsThat(&Panel::isFolded)};
}

void LayoutKeeper::restore() {
    m_isRestoring = m_layout && m_layout->wanted == panelsThat(&Panel::isWanted);
    followResize();
}

void LayoutKeeper::followResize() {
    if (!m_isRestoring)
        return;
    m_isRestoring = m_window.size() != m_layout->windowSize;
    m_stack.setByUse(m_layout->byUse);
    for (Panel* panel : m_stack.panels())
        panel->setFolded(m_layout->folded.contains(panel));
    m_window.restoreState(m_layout->docks);
}

} // namespace chalkline
