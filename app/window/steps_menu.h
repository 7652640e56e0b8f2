#pragma once

#include <QMenu>

namespace chalkline {

class Session;

/// The transport's commands and their keys, which work wherever the keyboard is.
class StepsMenu : public QMenu {
    Q_OBJECT

public:
    StepsMenu(Session& session, QWidget* window);

    /// Whether the widget that has the keyboard needs this key more than the transport does.
    static bool isNeededByFocus(const QKeyEvent& key);

signals:
    /// One of the transport's commands was given.
    void used();
};

} // namespace chalkline
