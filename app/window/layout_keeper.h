#pragma once

#include <QObject>
#include <QSize>

#include <optional>

class QMainWindow;

namespace chalkline {

class Panel;
class PanelStack;

/// Puts the panels back as they were before a presentation: open or closed, folded, and in size.
class LayoutKeeper : public QObject {
public:
    LayoutKeeper(QMainWindow& window, PanelStack& stack);

    void remember();
    /// Unless the scene or the page now needs other panels. A window that is leaving the full
    /// screen gets its size back later, so call `followResize` after each new size.
    void restore();
    void followResize();

private:
    struct Layout {
        QByteArray docks;
        QSize windowSize;
        QList<Panel*> byUse;
        QList<Panel*> wanted;
        QList<Panel*> folded;
    };

    QList<Panel*> panelsThat(bool (Panel::*test)() const) const;

    QMainWindow& m_window;
    PanelStack& m_stack;
    std::optional<Layout> m_layout;
    bool m_isRestoring = false;
};

} // namespace chalkline
