#include "app/window/steps_menu.h"

#include "app/panels/steps/region_menu.h"
#include "app/window/session_actions.h"
#include "core/session/session.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>
#include <QTabBar>
#include <QTableView>

namespace chalkline {

StepsMenu::StepsMenu(Session& session, QWidget* window) : QMenu(tr("&Steps"), window) {
    Document& document = session.document();
    const auto add = [&](Action action, const QString& text, const QList<QKeySequence>& keys) {
        connect(
            addSessionAction(action == Action::Play ? *window : *this, session, action, text, keys),
            &QAction::triggered, this, &StepsMenu::used);
    };
    add(Action::Play, {}, {Qt::Key_Space});
    add(Action::PlaySteps, tr("&Play or pause\tSpace"), {});
    add(Action::Forward, tr("&Forward\tRight or PgDown"), {Qt::Key_Right, Qt::Key_PageDown});
    add(Action::Back, tr("&Back\tLeft or PgUp"), {Qt::Key_Left, Qt::Key_PageUp});
    add(Action::FirstStep, tr("F&irst step"), {Qt::Key_Home});
    add(Action::LastStep, tr("&Last step"), {Qt::Key_End});
    add(Action::EndSteps, tr("&End the run\tEsc"), {});
    addSeparator();
    addMenu(new RegionMenu(document, this));
    QAction* animates = addAction(tr("&Animate each step"), this, [&document](bool isOn) {
        document.adjustOptions([isOn](ViewOptions& options) { options.animatesSteps = isOn; });
    });
    animates->setCheckable(true);
    connect(this, &QMenu::aboutToShow, animates,
            [animates, &document] { animates->setChecked(document.options().animatesSteps); });
}

bool StepsMenu::isNeededByFocus(const QKeyEvent& key) {
    QWidget* focus = QApplication::focusWidget();
    if (key.key() == Qt::Key_Space)
        return qobject_cast<QAbstractButton*>(focus) || qobject_cast<QComboBox*>(focus);
    const auto* table = qobject_cast<QTableView*>(focus);
    const bool movesSideways =
        qobject_cast<QTabBar*>(focus) || qobject_cast<QSlider*>(focus) ||
        (table && table->selectionBehavior() == QAbstractItemView::SelectItems);
    return movesSideways && (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right);
}

} // namespace chalkline
