#include "app/export/fonts.h"

#include <QFontDatabase>
#include <QFontMetricsF>

#include <QCoreApplication>
#include <QTextLayout>
#include <map>
#include <tuple>

namespace chalkline {

namespace {

QString loadBundledFamily() {
    for (const char* style : {"Regular", "Medium", "SemiBold"})
        QFontDatabase::addApplicationFont(QString(":/fonts/ChalklineInter-%1.otf").arg(style));
    return "Chalkline Inter";
}

class BundledMetrics : public TextMetrics {
public:
    double width(const std::string& line, Font font) const override {
        constexpr std::size_t mostRemembered = 4000;
        if (m_widths.size() > mostRemembered)
            m_widths.clear();
        const auto [entry, isNew] = m_widths.try_emplace({line, font.size, font.bold});
        if (isNew)
            entry->second =
                QFontMetricsF(toQFont(font)).horizontalAdvance(QString::fromStdString(line));
        return entry->second;
    }

private:
    mutable std::map<std::tuple<std::string, double, bool>, double> m_widths;
};

} // namespace

QFont bundledFont(int pixelSize, QFont::Weight weight) {
    static const QString family = loadBundledFamily();
    QFont font(family);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting); // Widths are then the same at any scale.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QFont toQFont(Font font) {
    return bundledFont(qRound(font.size), font.bold ? QFont::DemiBold : QFont::Normal);
}

const ShapedLine& shapedLine(const std::string& text, Font font) {
    constexpr std::size_t mostRemembered = 2000;
    static std::map<std::tuple<std::string, double, bool>, ShapedLine> lines;
    if (lines.size() > mostRemembered)
        lines.clear();
    if (lines.empty())
        qAddPostRoutine([] { lines.clear(); }); // Glyphs must not outlive the application's fonts.
    const auto [entry, isNew] = lines.try_emplace({text, font.size, font.bold});
    if (isNew) {
        QTextLayout layout(QString::fromStdString(text), toQFont(font));
        layout.beginLayout();
        const QTextLine line = layout.createLine();
        layout.endLayout();
        entry->second = {layout.glyphRuns(), line.isValid() ? line.ascent() : 0};
    }
    return entry->second;
}

const TextMetrics& bundledMetrics() {
    static const BundledMetrics metrics;
    return metrics;
}

} // namespace chalkline
