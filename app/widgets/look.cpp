#include "app/widgets/look.h"

#include "app/export/picture_painter.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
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
        const QColor colour = state == QIcon::On && &m_colour == &text ? accentText : m_colour;
        const QSize pixels = rect.size() * painter->device()->devicePixelRatio();
        const QString key = QString("%1 %2 %3 %4")
                                .arg(m_name, colour.name())
                                .arg(pixels.width())
                                .arg(pixels.height());
        QPixmap drawn;
        if (QFile file(":/icons/" + m_name + ".svg"); !QPixmapCache::find(key, &drawn) &&
                                                      !pixels.isEmpty() &&
                                                      file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(pixels);
            drawn.fill(Qt::transparent);
            QPainter brush(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
                .render(&brush);
            brush.end();
            QPixmapCache::insert(key, drawn);
        }
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        painter->drawPixmap(rect, drawn);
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
    const QColor& m_colour;
};

ThemeId presentTheme = ThemeId::Light;
std::array<QColor, std::tuple_size_v<decltype(Theme::inks)>> textColours;

} // namespace

std::vector<std::pair<const char*, QColor*>> namedColours() {
    return {{"text", &text},
            {"muted", &muted},
            {"faint", &faint},
            {"accent", &accent},
            {"accentText", &accentText},
            {"accentWash", &accentWash},
            {"border", &border},
            {"edge", &edge},
            {"chrome", &chrome},
            {"paper", &paper},
            {"attentionWash", &attentionWash},
            {"problem", &problem}};
}

void adopt(ThemeId id) {
    using Values = std::array<QRgb, 12>; // In the order of `namedColours`.
    constexpr Values light{0x1B2230, 0x5D6779, 0x9AA2B0, 0x0072B2, 0x0066A0, 0xDFECF6,
                           0xDDE1E8, 0xC9CFD9, 0xF6F7F9, 0xFFFFFF, 0xFDF1DB, 0xB42318};
    constexpr Values dark{0xEEF1F6, 0xA9B3C4, 0x6B7587, 0x5AAEF0, 0x7DC1F7, 0x1F3850,
                          0x343D4D, 0x4A5468, 0x1E2531, 0x151A23, 0x40351B, 0xFF9A8F};
    constexpr Values stark{0xFFFFFF, 0xE0E0E0, 0x8C8C8C, 0x6CC0FF, 0x9AD5FF, 0x002B4D,
                           0x8C8C8C, 0xC0C0C0, 0x000000, 0x000000, 0x3D3300, 0xFFB0A8};
    const Values& values = id == ThemeId::Dark ? dark : id == ThemeId::HighContrast ? stark : light;
    presentTheme = id;
    for (std::size_t i = 0; const auto& entry : namedColours())
        *entry.second = QColor::fromRgb(values.at(i++));
    for (std::size_t i = 0; i < textColours.size(); ++i)
        textColours.at(i) = toQColor(theme().inks.at(i).text);
}

ThemeId themeId() {
    return presentTheme;
}

const QColor& textColour(Ink ink) {
    return textColours.at(static_cast<std::size_t>(ink));
}

QColor markColour(Ink ink) {
    return toQColor(theme().mark(ink));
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
