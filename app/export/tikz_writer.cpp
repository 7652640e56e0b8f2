#include "app/export/tex_text.h"
#include "app/export/writers.h"
#include "core/geometry/simplify.h"
#include "core/numbers/number_text.h"
#include "core/numbers/sentence.h"
#include "core/text/words.h"

#include <QMap>

namespace chalkline {
namespace {

constexpr double texPointsPerPixel = 0.75;

QString texNumber(double value, double perUnit = 100) {
    return QString::fromStdString(shortestText(std::round(value * perUnit) / perUnit));
}

/// Turns a page into the commands of a tikzpicture, and names their styles as it goes.
class TikzPicture {
public:
    /// Coordinates are the scene's own where TeX's arithmetic can hold them, and else centimetres.
    TikzPicture(const Page& page, const Theme& theme) : m_theme(theme), m_camera(page.camera) {
        const Box reach = m_camera.toScene(Box{{}, page.picture.size});
        const double furthest = std::max({-reach.min.x, -reach.min.y, reach.max.x, reach.max.y});
        if (furthest > 1000 || furthest * m_camera.scale > 8000 || m_camera.scale > 400 ||
            m_camera.scale < 8)
            m_camera = {page.picture.size / pixelsPerCentimetre / 2, pixelsPerCentimetre,
                        page.picture.size};
    }

    void operator()(const page::Lines& lines) {
        constexpr std::size_t longestPath = 120; // TeX slows with the square of a path's length.
        const QString style = styleOf(lines.pen);
        for (const auto& whole : lines.runs) {
            const std::vector<Vec2> run = thinned(whole);
            for (std::size_t start = 0; start + 1 < run.size(); start += longestPath)
                add("\\draw[" + style + "] " +
                    path(std::span(run).subspan(start,
                                                std::min(longestPath + 1, run.size() - start))));
        }
    }

    void operator()(const page::Area& area) {
        QStringList rings;
        for (const Ring& ring : area.rings)
            if (const Ring thin = thinned(ring); thin.size() >= 3)
                rings.append(path(thin) + " -- cycle");
        if (!rings.isEmpty())
            add("\\fill[" + fillStyle(area.colour) +
                (area.fillRule == FillRule::EvenOdd ? ", even odd rule] " : "] ") +
                rings.join("\n    "));
    }

    void operator()(const page::Circle& circle) {
        add("\\path[" + fillStyle(circle.fill) +
            (circle.pen ? ", " + styleOf(*circle.pen) : QString()) + "] " + point(circle.centre) +
            " circle (" + texNumber(circle.radius * texPointsPerPixel, 10) + "bp)");
    }

    void operator()(const page::Words& words) {
        const QString size = texNumber(words.font.size * texPointsPerPixel, 10);
        const bool hasHalo = words.halo.alpha > 0;
        // TeX's font has other widths, so a label keeps its middle, and running text its left end.
        const QString style = named(
            inkName(words.colour) + (hasHalo ? " label" : " text"),
            QString("text=%1, font=\\sffamily%2\\fontsize{%3}{%3}\\selectfont, inner sep=0pt, %4")
                .arg(colour(words.colour), words.font.bold ? "\\bfseries" : "", size,
                     hasHalo ? "anchor=base, fill=" + colour(words.halo) +
                                   ", fill opacity=0.8, text opacity=1"
                             : "anchor=base west"));
        const Vec2 at{hasHalo ? words.box.centre().x : words.box.min.x, words.origin().y};
        add("\\node[" + style + "] at " + point(at) + " {" +
            texText(QString::fromStdString(words.text)) + "}");
    }

    void operator()(const page::Mask& /*mask*/) {} // Pages for vector formats have none.

    void addFrame(Vec2 size, std::optional<Rgba> paper) {
        const QString rectangle = point({0, size.y}) + " rectangle " + point({size.x, 0});
        add("\\clip " + rectangle);
        if (paper)
            add("\\fill[" + fillStyle(*paper) + "] " + rectangle);
    }

    std::size_t pointCount() const { return m_points; }

    QString text() const {
        const QString unit = texNumber(m_camera.scale / pixelsPerCentimetre, 10'000) + "cm";
        QString result = "\\begin{tikzpicture}[x=" + unit +
                         (m_camera.yAxis == YAxis::Up ? ", y=" : ", y=-") + unit +
                         ", line cap=round, line join=round";
        for (auto style = m_styles.cbegin(); style != m_styles.cend(); ++style)
            result += ",\n  " + style.key() + "/.style={" + style.value() + "}";
        result += "]\n";
        for (auto entry = m_colours.cbegin(); entry != m_colours.cend(); ++entry)
            result += "  \\definecolor{" + entry.value() + "}{HTML}{" +
                      QString("%1").arg(entry.key(), 6, 16, QChar('0')).toUpper() + "}\n";
        return result + m_commands + "\\end{tikzpicture}\n";
    }

private:
    void add(const QString& command) { m_commands += "  " + command + ";\n"; }

    static std::vector<Vec2> thinned(const std::vector<Vec2>& points) {
        constexpr double strayingPixels = 0.2;
        return simplified(points, strayingPixels);
    }

    QString point(Vec2 onPage) {
        const Vec2 p = m_camera.toScene(onPage);
        const double perUnit = m_camera.scale > 60 ? 1000 : 100;
        ++m_points;
        return '(' + texNumber(p.x, perUnit) + ',' + texNumber(p.y, perUnit) + ')';
    }

    QString path(std::span<const Vec2> points) {
        constexpr std::size_t pointsToALine = 6;
        QString result;
        for (std::size_t i = 0; i < points.size(); ++i)
            result += (i == 0                   ? ""
                       : i % pointsToALine == 0 ? "\n    -- "
                                                : " -- ") +
                      point(points[i]);
        return result;
    }

    QString inkName(Rgba value) const {
        static const QStringList names{"blue",      "vermilion", "green", "purple",
                                       "orange",    "sky",       "ink",   "muted",
                                       "highlight", "axis",      "grid",  "paper"};
        // From the end, so that what is black in a photocopy is called ink and not blue.
        for (const auto part : {&Theme::Pair::mark, &Theme::Pair::text})
            for (auto i = names.size() - 1; i >= 0; --i)
                if ((m_theme.inks.at(static_cast<std::size_t>(i)).*part).rgb == value.rgb)
                    return names[i];
        return "other";
    }

    QString colour(Rgba value) {
        if (!m_colours.contains(value.rgb)) {
            const QString stem = "chalk-" + inkName(value);
            QString name = stem;
            for (int number = 2; m_colours.values().contains(name); ++number)
                name = stem + QString::number(number);
            m_colours.insert(value.rgb, name);
        }
        return m_colours.value(value.rgb);
    }

    QString named(const QString& stem, const QString& definition) {
        QString name = stem;
        for (int number = 2; m_styles.value(name, definition) != definition; ++number)
            name = stem + ' ' + QString::number(number);
        m_styles.insert(name, definition);
        return name;
    }

    QString styleOf(const Pen& pen) {
        QString definition = "draw=" + colour(pen.colour) +
                             ", line width=" + texNumber(pen.width * texPointsPerPixel) + "bp";
        if (pen.colour.alpha < 1)
            definition += ", draw opacity=" + texNumber(pen.colour.alpha);
        if (pen.dash > 0)
            definition += ", line cap=butt, dash pattern=on " +
                          texNumber(pen.dash * texPointsPerPixel, 10) + "bp off " +
                          texNumber(pen.gap() * texPointsPerPixel, 10) + "bp";
        return named(inkName(pen.colour) + (pen.dash > 0    ? " dashes"
                                            : pen.width < 2 ? " thin line"
                                                            : " line"),
                     definition);
    }

    QString fillStyle(Rgba value) {
        const bool isSolid = value.alpha == 1;
        return named(inkName(value) + (isSolid ? " fill" : " wash"),
                     "fill=" + colour(value) +
                         (isSolid ? QString() : ", fill opacity=" + texNumber(value.alpha)));
    }

    const Theme& m_theme;
    Camera m_camera;
    QString m_commands;
    QMap<QString, QString> m_styles;
    QMap<std::uint32_t, QString> m_colours;
    std::size_t m_points = 0;
};

} // namespace

Result<QByteArray> writeTikz(const ExportJob& job, const Pages* pages) {
    constexpr std::size_t mostPoints = 40'000;
    const Page page = pages->page(pages->count() - 1, Medium::Vectors);
    TikzPicture picture(page, themeOf(job.options.theme));
    picture.addFrame(page.picture.size, job.paper());
    for (const Element& element : page.picture.elements)
        std::visit(picture, element);
    if (picture.pointCount() > mostPoints)
        return Error{{},
                     trCounted("the drawing has {0} point, over the limit of {1} that TeX has room "
                               "for; make it smaller, or export a PDF",
                               "the drawing has {0} points, over the limit of {1} that TeX has "
                               "room for; make it smaller, or export a PDF",
                               picture.pointCount(), groupedText(mostPoints))};
    return ("% " + texText(QString::fromStdString(job.title())) + "\n% " +
            texText(tr("This compiles with pdflatex. To paste it, copy the tikzpicture into a "
                       "document that loads tikz.")) +
            "\n" +
            "\\RequirePackage{fix-cm}\n\\documentclass[tikz]{standalone}\n\\begin{document}\n" +
            picture.text() + "\\end{document}\n")
        .toUtf8();
}

} // namespace chalkline
