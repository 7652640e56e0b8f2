#include "app/window/session_actions.h"

#include "app/widgets/listening.h"
#include "core/session/session.h"

#include <QAction>
#include <QWidget>

namespace chalkline {

QAction* addSessionAction(QWidget& holder, Session& session, Action action, const QString& text,
                          const QList<QKeySequence>& keys) {
    QAction* entry =
        holder.addAction(text, &holder, [&session, action] { perform(session, action); });
    entry->setShortcuts(keys);
    const auto refresh = [entry, &session, action] { entry->setEnabled(canDo(session, action)); };
    listen(session.document().changed, entry, refresh);
    refresh();
    return entry;
}

} // namespace chalkline
