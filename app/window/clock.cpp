#include "app/window/clock.h"

#include "app/widgets/listening.h"
#include "core/session/document.h"

#include <QTimer>

#include <chrono>

namespace chalkline {

void runClock(Document& document, QObject* owner) {
    using namespace std::chrono;
    document.setClock(
        [] { return duration<double>(steady_clock::now().time_since_epoch()).count(); });
    auto* timer = new QTimer(owner);
    timer->setInterval(16ms);
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, timer, [&document, timer] {
        document.tick();
        if (!document.isAnimating())
            timer->stop();
    });
    listen(document.changed, timer, [&document, timer] {
        if (document.isAnimating() && !timer->isActive())
            timer->start();
    });
}

} // namespace chalkline
