#include "app/export/formats.h"
#include "tests/support/driver.h"

#include <QPainter>
#include <QSvgRenderer>
#include <QXmlStreamReader>

namespace chalkline {

class ExportTest : public QObject {
    Q_OBJECT

    static Scene awkwardScene() {
        Scene scene = test::sceneOf({Vector{{}, {-4, 0}}, Vector{{}, {0, 3}}, Ray{{1, -1}, {6, -3}},
                                     Text{{6, 0}, "A note that runs far to the right"}});
        scene.title = "<title> & \x01";
        scene.add({"<b>&\"%2 a very long name indeed", Point{{-4, 3}}, Colour::Purple});
        return scene;
    }

    /// Whether anything darker than the axes comes within four pixels of the edge.
    static bool inkTouchesEdge(const QImage& image) {
        const QRect inner = image.rect().adjusted(4, 4, -4, -4);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                if (!inner.contains(x, y) && qGray(image.pixel(x, y)) < 90)
                    return true;
        return false;
    }

private slots:
    void svgKeepsNamesAsText() {
        const test::Scratch scratch;
        QVERIFY(!exportFile(scratch.path("a.svg"), {awkwardScene()}));
        QXmlStreamReader xml(scratch.read("a.svg"));
        QStringList texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::Characters)
                texts.append(xml.text().toString());
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QVERIFY(texts.contains("<b>&\"%2 a very long name indeed") &&
                texts.contains("<title> &  "));
    }

    void bothPicturesShowTheSceneClearOfTheEdges() {
        const test::Scratch scratch;
        QVERIFY(!exportFile(scratch.path("a.PNG"), {awkwardScene()}));
        QVERIFY(!exportFile(scratch.path("a.svg"), {awkwardScene()}));
        const QImage png(scratch.path("a.PNG"));
        QVERIFY(png.width() > 1000 && !inkTouchesEdge(png));

        QImage svg(png.size(), png.format());
        QPainter painter(&svg);
        QSvgRenderer(scratch.read("a.svg")).render(&painter);
        int blueInBoth = 0;
        for (int y = 0; y < png.height(); ++y)
            for (int x = 0; x < png.width(); ++x)
                blueInBoth +=
                    png.pixel(x, y) == 0xFF0072B2 && svg.pixel(x, y) == 0xFF0072B2 ? 1 : 0;
        QVERIFY(blueInBoth > 1000);
    }

    void degenerateScenesStillMakePictures() {
        const test::Scratch scratch;
        for (const Scene& scene :
             {Scene(), test::sceneOf({Vector{}}), test::sceneOf({Point{{1e15, -1e15}}}),
              test::sceneOf({Vector{{}, {1e-300, 0}}}),
              test::sceneOf({Vector{{-1e15, 0}, {1e15, 1e15}}, Ray{{}, {0, 0}, true}})}) {
            QVERIFY(!exportFile(scratch.path("a.png"), {scene}));
            QVERIFY(!exportFile(scratch.path("a.svg"), {scene}));
            QVERIFY(QImage(scratch.path("a.png")).width() > 100);
            QVERIFY(!scratch.read("a.svg").contains("nan") &&
                    !scratch.read("a.svg").contains("inf"));
        }
    }
};

CHALKLINE_TEST(ExportTest)

} // namespace chalkline

#include "export_test.moc"
