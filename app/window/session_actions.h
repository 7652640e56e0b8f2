#pragma once

#include "core/session/actions.h"

#include <QKeySequence>

class QAction;
class QWidget;

namespace chalkline {

/// Adds an entry to a menu, or a shortcut to a window, that is enabled while the session can do it.
QAction* addSessionAction(QWidget& holder, Session& session, Action action, const QString& text,
                          const QList<QKeySequence>& keys = {});

} // namespace chalkline
