#pragma once

#include <QToolButton>

/// The small buttons that panels share. resources/window.qss gives them their look.
namespace chalkline {

/// A rounded button with a word on it.
QToolButton* makeChip(const QString& text, const QString& toolTip = {});

/// A square one with an icon. It takes no focus, since it has keys of its own.
QToolButton* makeTransportButton(const QString& icon, const QString& name, const QString& keys);

/// Gives the blue button its play or its pause sign.
void showPlaying(QToolButton& button, bool isPlaying);

/// "0.5×".
QString speedText(double speed);

} // namespace chalkline
