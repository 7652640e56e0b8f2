#include "core/algorithms/winding.h"
#include "core/drawing/framing.h"
#include "core/drawing/region_layout.h"
#include "core/drawing/winding_raster.h"
#include "core/geometry/angle.h"
#include "core/geometry/simplify.h"
#include "core/teaching/whole_figure.h"
#include "tests/support/oracle.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

namespace chalkline {

class DrawingTest : public QObject {
    Q_OBJECT

    Sheet sheetWith(const Camera& camera) const { return {camera, lightTheme(), m_metrics}; }

    /// The contrast ratio against white, as WCAG 2 defines it.
    static double contrast(Rgba colour) {
        const auto linear = [&](unsigned shift) {
            const double c = (colour.rgb >> shift & 0xFFU) / 255.0;
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 1.05 / (0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05);
    }

    test::FixedMetrics m_metrics;

private slots:
    void thinningLosesNothingThatCanBeSeen() {
        constexpr double gap = 0.8;
        oracle::Dice dice(5);
        std::vector<Vec2> spikes;
        spikes.reserve(4000);
        for (int i = 0; i < 4000; ++i)
            spikes.push_back(Angle::fromDegrees(i * 0.004).unitVector() * dice.real(60, 200));
        const std::vector<Vec2> kept = withoutDetail(spikes, gap);
        QVERIFY(kept.size() < spikes.size() / 3);
        for (const Vec2 p : spikes) {
            double nearest = Box::far;
            for (std::size_t i = 1; i < kept.size(); ++i)
                nearest = std::min(nearest, length(closestPoint({kept[i - 1], kept[i]}, p) - p));
            QVERIFY(nearest <= gap);
        }
    }

    void aRasterOfLinesMarksThePixelsThatTheyPassThrough() {
        oracle::Dice dice(6);
        for (int i = 0; i < 300; ++i) {
            const Segment line{{dice.real(-5, 25), dice.real(-5, 25)},
                               {dice.real(-5, 25), dice.real(-5, 25)}};
            const WindingRaster raster = rasteriseLines({{line.from, line.to}}, {20, 20});
            auto count = raster.numbers.begin();
            for (int y = 0; y < 20; ++y)
                for (int x = 0; x < 20; ++x)
                    QCOMPARE(
                        *count++ != 0,
                        clipSegment(line, {{x + 0.0, y + 0.0}, {x + 1.0, y + 1.0}}).has_value());
        }
    }
    void inksCanBeReadOnAProjector() {
        for (int ink = 0; ink <= static_cast<int>(Ink::Axis); ++ink) {
            QVERIFY2(contrast(lightTheme().mark(static_cast<Ink>(ink))) >= 3,
                     qPrintable(QString::number(ink)));
            QVERIFY(contrast(lightTheme().text(static_cast<Ink>(ink))) >= 4.5);
        }
    }

    void zoomHoldsThePointUnderTheCursor() {
        for (const YAxis yAxis : {YAxis::Up, YAxis::Down}) {
            Camera camera{.centre = {3, 1}, .yAxis = yAxis};
            const Vec2 held = camera.toScene(Vec2{100, 50});
            camera.zoom(7, {100, 50});
            QVERIFY(length(camera.toPage(held) - Vec2{100, 50}) < 1e-9);
            QCOMPARE(held.y > 1, yAxis == YAxis::Up);
        }
    }

    void everyZoomGivesABoundedPictureWithTicks() {
        const Scene scene =
            test::sceneOf({Vector{{}, {1e15, 3}}, test::pentagram, Ray{{}, {900, 2}}});
        for (const double factor : {1e-30, 1e-6, 1.0, 1e6, 1e30}) {
            Camera camera{.centre = {13, 2}};
            camera.zoom(factor, camera.size / 2);
            const Picture picture =
                layout(sceneFigure({scene, camera.view()}), sheetWith(camera), Backdrop::Grid);
            QVERIFY(camera.page().grown(60).contains(inkBounds(picture)));
            const auto ticks = test::wordsIn(layoutGrid(sheetWith(camera)));
            QVERIFY(ticks.size() >= 4 && ticks.size() <= 50);
        }
    }

    void ticksAreCleanDecimals() {
        for (const page::Words& tick : test::wordsIn(layoutGrid(sheetWith({.scale = 700}))))
            QVERIFY2(tick.text.size() <= std::string("−0.1").size(), tick.text.c_str());
    }

    void labelsAvoidEachOther() {
        const Scene scene =
            test::sceneOf({Point{}, Point{}, Point{}, Point{{0.1, 0}}, Vector{{}, {0.5, 0}}});
        const auto labels =
            test::wordsIn(layout(sceneFigure({scene}), sheetWith({}), Backdrop::Blank));
        QCOMPARE(labels.size(), 5U);
        for (std::size_t i = 0; i < labels.size(); ++i)
            for (std::size_t k = 0; k < i; ++k)
                QVERIFY(!labels[i].box.grown(-1).meets(labels[k].box.grown(-1)));
    }

    void aCrowdHasNoNamesUntilItIsZoomedInto() {
        Scene scene;
        for (int x = 0; x < 30; ++x)
            for (int y = 0; y < 30; ++y)
                scene.add({"P" + std::to_string(30 * x + y), Point{Vec2{x - 15.0, y - 15.0}}});
        const auto namesAt = [&](double scale) {
            Camera camera = sheetWith({}).camera;
            camera.scale = scale;
            return test::wordsIn(layout(sceneFigure({scene}), sheetWith(camera), Backdrop::Blank))
                .size();
        };
        QCOMPARE(namesAt(5), 0U);
        QVERIFY(namesAt(200) > 0);
    }

    void framingClipsNothing() {
        Scene scene =
            test::sceneOf({Vector{{}, {4, 0}}, Text{{4, -2}, "A long note\nof two lines"}});
        scene.add({std::string(60, 'W'), Point{{0, 3}}});
        const Figure figure = sceneFigure({scene});
        const Camera camera = cameraEnclosing(figure, sheetWith({}), 10);
        const Picture picture = layout(figure, sheetWith(camera), Backdrop::Blank);
        QCOMPARE(test::wordsIn(picture).size(), 4U);
        QVERIFY(camera.page().contains(inkBounds(picture)));
    }

    void theRasterAgreesWithTheWindingNumber() {
        oracle::Dice dice(13);
        const Sheet sheet = sheetWith({.scale = 1, .size = {40, 30}, .yAxis = YAxis::Down});
        for (int i = 0; i < 60; ++i) {
            Polygon polygon{{Ring(12)}};
            for (Vec2& vertex : polygon.rings[0])
                vertex = {dice.real(-120, 120), dice.real(-120, 120)};
            const WindingRaster raster =
                rasteriseWinding(ringsOnPage(polygon, sheet), sheet.camera.size);
            auto number = raster.numbers.begin();
            for (int y = 0; y < raster.height; ++y)
                for (int x = 0; x < raster.width; ++x)
                    QCOMPARE(*number++,
                             windingNumber(polygon, sheet.camera.toScene(Vec2{x + 0.5, y + 0.5}))
                                 .number);
        }
    }

    void anIntricatePolygonBecomesAMaskOnlyOnScreen() {
        Polygon spiky{{Ring{}}};
        for (int i = 0; i < 6000; ++i)
            spiky.rings[0].push_back(Angle::fromDegrees(i * 0.06).unitVector() *
                                     (i % 2 == 0 ? 7 : 3));
        const Scene scene = test::sceneOf({spiky});
        Sheet sheet = sheetWith({});
        const Figure figure = sceneFigure({scene});
        QVERIFY(std::holds_alternative<page::Mask>(layoutMarks(figure.marks, sheet).elements[0]));
        sheet.medium = Medium::Vectors;
        QVERIFY(std::holds_alternative<page::Area>(layoutMarks(figure.marks, sheet).elements[0]));
    }
};

CHALKLINE_TEST(DrawingTest)

} // namespace chalkline

#include "drawing_test.moc"
