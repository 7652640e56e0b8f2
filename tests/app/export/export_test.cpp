#include "app/export/formats.h"
#include "app/export/tex_text.h"
#include "app/files/load.h"
#include "tests/support/driver.h"

#include <QBuffer>
#include <QImageReader>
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

    static QByteArray bytesOf(const char* ending, const ExportJob& job) {
        const auto bytes = exportBytes(*exportFormatOf(ending), job);
        return bytes ? *bytes : QByteArray();
    }

    static ExportJob windingJob(const Polygon& polygon, const std::string& pointName = "P") {
        Scene scene = test::sceneOf({polygon});
        scene.add({pointName, Point{{13, 2}}});
        const Algorithm& winding = *findAlgorithm("winding");
        return {scene,
                StepsContent{&winding, std::move(*startTrace(winding, {scene.objects(), scene}))}};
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

    void picturesReopenAsTheirSceneUnlessToldNotTo() {
        const test::Scratch scratch;
        for (const char* name : {"a.svg", "a.png"}) {
            QVERIFY(!exportFile(scratch.path(name), {awkwardScene()}));
            QVERIFY(loadFile(scratch.path(name))->scene == awkwardScene());
        }
        QVERIFY(
            !exportFile(scratch.path("a.png"), {.exhibit = awkwardScene(), .embedsScene = false}));
        VERIFY_CONTAINS(loadFile(scratch.path("a.png")).error().cause.c_str(), "no scene inside");
    }

    void atTrueScaleAUnitIsACentimetre() {
        ExportJob job{test::sceneOf({Point{}})};
        job.exhibit.view = Box::around({0, 0}, {10, 5});
        job.options = {
            .extent = PageOptions::Extent::View, .isTrueScale = true, .isTransparent = true};
        const QImage image = QImage::fromData(bytesOf(".png", job));
        QVERIFY(std::abs(100.0 * image.width() / image.dotsPerMeterX() - 10) < 0.02);
        QCOMPARE(qAlpha(image.pixel(image.width() - 20, 20)), 0);
        QVERIFY(bytesOf(".tex", job).contains("[x=1cm, y=1cm"));
    }

    void blackAndWhiteHasNoColour() {
        const QImage image = QImage::fromData(bytesOf(
            ".png", {awkwardScene(), {}, {.theme = ThemeId::BlackAndWhite, .showsCards = true}}));
        QVERIFY(!image.isNull() && image.allGray());
    }

    void aTraceHasAPageForEachStep() {
        ExportJob job = windingJob(test::pentagram);
        QCOMPARE(bytesOf(".pdf", job).count("/Type /Page\n"), 7);
        QVERIFY(bytesOf(".pdf", job).contains("/FontFile"));
        QBuffer gif;
        gif.setData(bytesOf(".gif", job));
        QImageReader frames(&gif, "gif");
        QVERIFY(frames.imageCount() == 7 && frames.loopCount() == -1 && gif.size() < 200'000);
        QCOMPARE(bytesOf(".csv", job).count("\r\n"), 8);
    }

    void aLongTraceTakesARange() {
        Ring ring;
        for (int i = 0; i < 600; ++i)
            ring.push_back(Angle::fromDegrees(i * 0.6).unitVector() * 20);
        ExportJob job = windingJob({{ring}});
        VERIFY_CONTAINS(exportBytes(*exportFormatOf(".pdf"), job).error().cause.c_str(),
                        "602 steps are too many");
        std::get<StepsContent>(job.content).range = {598, 599};
        QVERIFY(bytesOf(".html", job).contains("Step 599 of 601"));
    }

    void namesStayTextInEveryFormat() {
        ExportJob job = windingJob(test::pentagram, "=1+1 </script> $%\\");
        QCOMPARE(bytesOf(".html", job).count("</script>"), 1);
        job.content = StillContent{};
        QVERIFY(bytesOf(".csv", job).contains("\r\n'=1+1"));
        QVERIFY(
            bytesOf(".tex", job)
                .contains(R"({=1+1 {\textless}/script{\textgreater} {\$}{\%}{\textbackslash}})"));
        QCOMPARE(texText("Zoë θ 点"), "Zo\\\"{e} {$\\theta$} [U+70B9]");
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

    void aFastBallKeepsItsArrowhead() {
        const Scene scene = test::sceneOf({Ball{{0, 5}, {300, -400}}, Segment{{-5, 0}, {5, 0}}});
        const auto pages = pagesFor(*exportFormatOf("a.svg"), {scene});
        const Picture picture = (*pages)->page(0, Medium::Vectors).picture;
        const auto isHead = [&](const auto& element) {
            const auto* area = std::get_if<page::Area>(&element);
            return area && area->rings.size() == 1 && area->rings[0].size() <= 4;
        };
        QVERIFY(std::any_of(picture.elements.begin(), picture.elements.end(), isHead));
        VERIFY_CONTAINS(*exportBytes(*exportFormatOf("a.svg"), {scene}), ">speed 500<");
    }

    void onlyTextThatASpreadsheetWouldChangeGetsAnApostrophe() {
        Scene scene;
        for (const char* name : {"e1", "E", "(e)", "1e5", "3/4", "=A1", "12:30"})
            scene.add({name, Vector{{}, {1, 0}}});
        const QByteArray table = *exportBytes(*exportFormatOf("a.csv"), {scene});
        for (const char* cell :
             {"\ne1,", "\nE,", "\n(e),", "\n'1e5,", "\n'3/4,", "\n'=A1,", "\n'12:30,"})
            VERIFY_CONTAINS(table, cell);
    }

    void texSetsSubscriptsAndOtherFormsOfALetter() {
        QCOMPARE(texText("F₄ⁿ"), R"(F\textsubscript{4}\textsuperscript{n})");
        QCOMPARE(texText("\u00B5\u2126"), R"({$\mu$}{$\Omega$})");
        QVERIFY(!texText("₀₁₂₃₄₅₆₇₈₉₊₋ₓᵢ⁰¹²³⁴⁵⁻⅕ℓΑο𝐮").contains("[U+"));
    }
};

CHALKLINE_TEST(ExportTest)

} // namespace chalkline

#include "export_test.moc"
