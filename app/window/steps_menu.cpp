#include "app/window/steps_menu.h"

#include "app/panels/steps/region_menu.h"
#include "core/session/document.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>
#include <QTabBar>
#include <QTableView>

namespace chalkline {

StepsMenu::StepsMenu(Document& document, QWidget* window) : QMenu(tr("&Steps"), window) {
    Playback& playback = document.playback();
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys,
                         void (Playback::*command)()) {
        QAction* action = addAction(text, this, [&playback, command] { (playback.*command)(); });
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, &StepsMenu::used);
    };
    QAction* play =
        addAction(tr("&Play or pause\tSpace"), this, [&playback] { playback.togglePlay(); });
    connect(play, &QAction::triggered, this, &StepsMenu::used);
    // Space goes to the balls, if there are any, unless steps are being shown.
    connect(window->addAction({}, Qt::Key_Space), &QAction::triggered, this, [&document, play] {
        if (document.balls().run() && !document.playback().isRunning())
            document.balls().togglePlay();
        else
            play->trigger();
    });
    Presentation& presentation = document.presentation();
    addAction(tr("&Forward\tRight or PgDown"), this, [this, &presentation] {
        presentation.advance();
        emit used();
    })->setShortcuts({Qt::Key_Right, Qt::Key_PageDown});
    addAction(tr("&Back\tLeft or PgUp"), this, [this, &presentation] {
        presentation.retreat();
        emit used();
    })->setShortcuts({Qt::Key_Left, Qt::Key_PageUp});
    add(tr("F&irst step"), {Qt::Key_Home}, &Playback::first);
    add(tr("&Last step"), {Qt::Key_End}, &Playback::last);
    addAction(tr("&End the run\tEsc"), this, [&playback] { playback.stop(); });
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
