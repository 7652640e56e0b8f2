#pragma once

#include "app/document/document.h"

#include <QMenu>

#include <functional>

namespace chalkline {

class Canvas;

/// The View menu: zoom, axes, angles, snapping and what is drawn.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(Document& document, Canvas& canvas, QWidget* window);

    QAction* fitAction() const { return m_fit; }
    QAction* yDownAction() const { return m_yDown; }
    QAction* radiansAction() const { return m_radians; }
    QMenu* snapMenu() const { return m_snap; }

private:
    /// An action whose tick follows the document.
    struct Switch {
        QAction* action;
        std::function<bool()> isOn;
    };

    QAction* addSwitch(QMenu& menu, const QString& text, std::function<bool()> isOn,
                       const std::function<void(bool)>& set);
    void addFlag(QMenu& menu, const QString& text,
                 const std::function<bool&(ViewOptions&)>& flagOf);

    /// One of several values of an option.
    template <class T>
    void addChoice(QMenu& menu, const QString& text,
                   const std::function<T&(ViewOptions&)>& optionOf, T value);

    void fillSnapMenu();
    void fillDrawMenu(QMenu& menu);
    void refresh();

    Document& m_document;
    std::vector<Switch> m_switches;
    QAction* m_fit;
    QAction* m_yDown;
    QAction* m_radians;
    QMenu* m_snap;
};

} // namespace chalkline
