#include "app/export/svg_elements.h"
#include "app/export/writers.h"
#include "core/text/words.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace chalkline {

namespace {

QString escaped(const char* text) {
    return QString::fromUtf8(text).toHtmlEscaped();
}

QString playerControls() {
    return QString(R"(  <button id="first">%1</button>
  <button id="back">%2</button>
  <button id="play">%3</button>
  <button id="next">%4</button>
  <button id="last">%5</button>
  <input id="scrubber" type="range" min="0" value="0" aria-label="%6">)")
        .arg(escaped(tr("First")), escaped(tr("Back")), escaped(tr("Play")), escaped(tr("Next")),
             escaped(tr("Last")), escaped(tr("Position")));
}

} // namespace

Result<QByteArray> writeHtml(const ExportJob& job, const Pages* pages) {
    // Most of a drawing is the same from page to page, so each element is stored once.
    QHash<QString, int> numbers;
    QJsonArray elements;
    QJsonArray frames;
    QJsonArray captions;
    Vec2 size;
    for (std::size_t i = 0; i < pages->count(); ++i) {
        if (auto cancelled = job.checkProgress(i, pages->count()))
            return *cancelled;
        const Page page = pages->page(i, Medium::Vectors);
        QJsonArray frame;
        for (const Element& element : page.picture.elements) {
            Markup group{"g"};
            addSvgElement(group, element, pngUrlOf);
            const QString markup = xmlOf(group);
            if (!numbers.contains(markup)) {
                numbers.insert(markup, static_cast<int>(elements.size()));
                elements.append(markup);
            }
            frame.append(numbers.value(markup));
        }
        frames.append(frame);
        captions.append(QString::fromStdString(page.caption));
        size = page.picture.size;
    }

    const Theme& theme = themeOf(job.options.theme);
    const QJsonObject data{{"elements", elements}, {"frames", frames},
                           {"captions", captions}, {"seconds", pages->secondsPerPage()},
                           {"play", tr("Play")},   {"pause", tr("Pause")}};
    QFile player(":/player.html");
    if (!player.open(QIODevice::ReadOnly))
        return Error{{}, tr("the player is missing from this build")};
    // One call of arg(), so that a user's "%2" stays as it is. No "<" is left to end the script.
    return QString::fromUtf8(player.readAll())
        .arg(xmlText(job.title()).toHtmlEscaped(),
             QString::fromStdString(svgColour(theme.mark(Ink::Paper))),
             QString::fromStdString(svgColour(theme.text(Ink::Black))),
             QString("0 0 %1 %2").arg(size.x).arg(size.y),
             QString::fromUtf8(QJsonDocument(data).toJson(QJsonDocument::Compact))
                 .replace('<', "\\u003c"),
             escaped(trAs("this language's code", "en")), playerControls(),
             escaped(tr("This page needs JavaScript to play.")))
        .toUtf8();
}

} // namespace chalkline
