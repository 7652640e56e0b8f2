#include "app/widgets/look.h"

#include "app/export/picture_painter.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace chalkline::look {

namespace {

/// Draws an SVG afresh at whatever size and pixel ratio is asked for.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        QFile file(":/icons/" + m_name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return;
        const QColor colour = state == QIcon::On && m_colour == text ? accentText : m_colour;
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

QColor textColour(Ink ink) {
    return toQColor(lightTheme().text(ink));
}

QColor markColour(Ink ink) {
    return toQColor(lightTheme().mark(ink));
}

QIcon icon(const QString& name, const QColor& colour) {
    return QIcon(new TintedIcon(name, colour));
}

QString plainToolTip(const QString& plain) {
    constexpr qsizetype longestLine = 70;
    if (plain.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>")
               .arg(plain.size() > longestLine ? "pre-wrap" : "pre") +
           plain.toHtmlEscaped() + "</p>";
}

} // namespace chalkline::look
