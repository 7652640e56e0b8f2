#include "app/export/picture_painter.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QPainter>
#include <QRandomGenerator>

namespace chalkline {

/// In a crowd the canvas slides and mends pixels that it has kept.
class CrowdTest : public QObject {
    Q_OBJECT

    static Scene crowd() {
        Scene scene;
        QRandomGenerator dice(7);
        const auto near = [&](double reach) {
            return Vec2{dice.bounded(2 * reach) - reach, dice.bounded(2 * reach) - reach};
        };
        scene.add({"P", Point{{0, 0}}, Colour::Purple});
        while (scene.objects().size() < 2100) {
            const Vec2 at = near(25) + Vec2{4, 0};
            const std::array<Shape, 4> shapes{Point{at}, Vector{at, near(1)},
                                              Segment{at, at + near(1)},
                                              Polygon{{{at, at + near(1), at + near(1)}}}};
            if (const std::size_t i = scene.objects().size(); length(at) > 2.5)
                scene.add({"o" + std::to_string(i), shapes.at(i % 4), allColours.at(i % 7)});
        }
        return scene;
    }

    static QImage shown(test::Driver& app) {
        QApplication::processEvents();
        return app.canvas().viewport()->grab().toImage();
    }

    /// Blending a kept layer rounds a little otherwise than painting it does.
    static int differingPixels(const QImage& a, const QImage& b) {
        constexpr int unseen = 48;
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > unseen ? 1 : 0;
        return count;
    }

private slots:
    void aLineOnTheScreenLooksAsItDoesInAFile() {
        const std::vector<Vec2> zigzag{{10, 10}, {90, 23.5}, {20, 40}, {88.2, 47}, {50, 90}};
        for (const Pen& pen : {Pen{{0}, 1.5}, Pen{{0}, 2.5}, Pen{{0}, 8}, Pen{{0, 0.5}, 8}}) {
            const Picture picture{{100, 100}, {page::Lines{{zigzag}, pen}}};
            QImage file(100, 100, QImage::Format_RGB32);
            file.fill(Qt::white);
            QPixmap screen = QPixmap::fromImage(file);
            for (QPaintDevice* device : std::array<QPaintDevice*, 2>{&file, &screen}) {
                QPainter painter(device);
                paintPicture(painter, picture);
            }
            const QImage seen = screen.toImage();
            int worst = 0;
            for (int i = 0; i < 100 * 100; ++i)
                worst = std::max(worst, std::abs(qGray(seen.pixel(i % 100, i / 100)) -
                                                 qGray(file.pixel(i % 100, i / 100))));
            QVERIFY2(worst < 128, qPrintable(QString::number(worst))); // No pixel changes sides.
            QVERIFY(qGray(seen.pixel(20, 40)) < 160);
        }
    }

    void pansAndDragsLookAsIfPaintedAfresh() {
        test::Driver app(crowd());
        const QImage atFirst = shown(app);
        for (const Vec2 by : {Vec2{7, 0}, Vec2{-30, 12}, Vec2{0, -45}, Vec2{60, 60}, Vec2{-3, 1}}) {
            shown(app);
            app.session().viewport().pan(by);
        }
        shown(app);
        app.press({0, 0});
        for (const Vec2 to : {Vec2{3, 1}, Vec2{6, -2}}) {
            app.moveTo(to);
            shown(app);
        }
        app.release({6, -2});
        const QImage mended = shown(app);

        const Camera camera = app.camera();
        app.session().viewport().zoom(2, {});
        shown(app);
        app.session().viewport().setCamera(camera);
        const QImage afresh = shown(app);
        QVERIFY(differingPixels(atFirst, afresh) > 10'000);
        const int differing = differingPixels(mended, afresh);
        QVERIFY2(differing < 60, qPrintable(QString::number(differing)));
    }
};

CHALKLINE_TEST(CrowdTest)

} // namespace chalkline

#include "crowd_test.moc"
