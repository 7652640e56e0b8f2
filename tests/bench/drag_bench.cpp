// Times drag frames in the real window, from the mouse event to the painted canvas and panels.
// Usage: drag_bench FILE, where FILE holds a large polygon.

#include "app/canvas/canvas.h"
#include "app/document/editing.h"
#include "app/export/picture_painter.h"
#include "app/window/main_window.h"
#include "app/window/prompts.h"
#include "app/window/style.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>

namespace chalkline {

namespace {

template <class Frame>
void timeFrames(const char* what, Frame&& frame) {
    constexpr int count = 60;
    std::vector<double> milliseconds;
    for (int i = 1; i <= count; ++i) {
        QElapsedTimer timer;
        timer.start();
        frame(i);
        QApplication::processEvents();
        milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::sort(milliseconds.begin(), milliseconds.end());
    std::printf("%-14s median %5.1f ms, slowest %5.1f ms\n", what, milliseconds[count / 2],
                milliseconds.back());
}

/// Control is held while moving, so that nothing snaps and every frame has work to do.
void timeDrag(Canvas& canvas, const char* what, Vec2 from, Qt::MouseButton button) {
    const QPointF start = toQPoint(canvas.camera().toPage(from));
    const auto send = [&](QEvent::Type type, QPointF at, Qt::KeyboardModifiers keys) {
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : button, button,
                          keys);
        QApplication::sendEvent(canvas.viewport(), &event);
    };
    send(QEvent::MouseButtonPress, start, {});
    QApplication::processEvents();
    timeFrames(what, [&](int i) {
        send(QEvent::MouseMove, start + QPointF(4 + i, i), Qt::ControlModifier);
    });
    send(QEvent::MouseButtonRelease, start, Qt::ControlModifier);
}

int run(const QString& path) {
    applyStyle();
    const QTemporaryDir folder;
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    DialogPrompts prompts;
    MainWindow window(settings, prompts);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1440, 900);
    window.resetLayout();
    window.start(path);
    QApplication::processEvents();

    Document& document = window.document();
    const ObjectPtr polygon = document.focus().polygon;
    if (!polygon)
        return 1;
    const Box box = boundsOf(polygon->shape);
    const Vec2 point = lerp(box.min, box.max, 0.45);
    const Ray ray{lerp(box.min, box.max, 0.56), lerp(box.min, box.max, 0.8)};
    document.commit(Editing(document).adding(Point{point}));
    document.commit(Editing(document).adding(ray));

    timeDrag(window.canvas(), "point", point, Qt::LeftButton);
    timeDrag(window.canvas(), "end of a ray", ray.to, Qt::LeftButton);
    timeDrag(window.canvas(), "vertex", polygon->as<Polygon>()->vertex({}), Qt::LeftButton);
    timeDrag(window.canvas(), "pan", point, Qt::RightButton);

    Playback& playback = document.playback();
    timeFrames("seek", [&](int i) {
        playback.seek(playback.size() * static_cast<std::size_t>(i * 37 % 61) / 61);
    });
    timeDrag(window.canvas(), "point, mid-run", document.focus().point->as<Point>()->at,
             Qt::LeftButton);
    return 0;
}

} // namespace

} // namespace chalkline

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return argc == 2 ? chalkline::run(QString::fromLocal8Bit(argv[1])) : 2;
}
