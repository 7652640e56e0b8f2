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

    QPalette palette(look::chrome, look::chrome);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        for (const auto group : {QPalette::Active, QPalette::Inactive})
            palette.setColor(group, role, look::text);
    palette.setColor(QPalette::Base, look::paper);
    palette.setColor(QPalette::PlaceholderText, look::muted);
    palette.setColor(QPalette::Highlight, look::accent);
    palette.setColor(QPalette::HighlightedText, look::paper);
    QApplication::setPalette(palette);

    QFile sheet(":/window.qss");
    if (sheet.open(QIODevice::ReadOnly))
        qApp->setStyleSheet(QString::fromUtf8(sheet.readAll()));
}

} // namespace chalkline
