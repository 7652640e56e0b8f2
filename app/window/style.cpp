#include "app/window/style.h"

#include "app/export/fonts.h"
#include "app/widgets/look.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

namespace chalkline {

void applyStyle() {
    QApplication::setStyle("Fusion");
    QApplication::setFont(bundledFont(look::textSize));
    QApplication::setWindowIcon(look::icon("chalkline"));
    look::adopt(ThemeId::Light);
}

void applyTheme(ThemeId theme) {
    look::adopt(theme);
    QPalette palette(look::chrome, look::chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, look::text);
        palette.setColor(QPalette::Disabled, role, look::faint);
    }
    palette.setColor(QPalette::Base, look::paper);
    palette.setColor(QPalette::PlaceholderText, look::muted);
    palette.setColor(QPalette::Highlight, look::accent);
    palette.setColor(QPalette::HighlightedText, look::paper);
    palette.setColor(QPalette::Link, look::accentText);
    QApplication::setPalette(palette);

    QFile file(":/window.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : look::namedColours())
        sheet.replace(QString("$%1;").arg(name), colour->name() + ';');
    // Qt 6.4 remembers widgets that are gone: it can crash on them, or give their look to a new one
    // at the same address. With no sheet it forgets.
    qApp->setStyleSheet({});
    qApp->setStyleSheet(sheet);
}

} // namespace chalkline
