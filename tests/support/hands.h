#pragma once

#include "core/session/actions.h"
#include "core/session/editing.h"
#include "core/session/session.h"
#include "tests/support/scenes.h"

namespace chalkline::test {

/// A session with no window, and a user's hands on it. Places are in the scene's coordinates.
class Hands {
public:
    Hands() {
        session.viewport().resize({800, 600});
        document().setClock([this] { return m_now; });
    }

    Document& document() { return session.document(); }
    const Object& named(const std::string& name) { return *document().scene().findByName(name); }

    void point(PointerEvent::Type type, Vec2 at) {
        session.pointer({type, session.viewport().camera().toPage(at)});
    }
    void click(Vec2 at) {
        point(PointerEvent::Type::Move, at);
        point(PointerEvent::Type::Press, at);
        point(PointerEvent::Type::Release, at);
    }
    /// The button stays down.
    void pull(Vec2 from, Vec2 to) {
        point(PointerEvent::Type::Move, from);
        point(PointerEvent::Type::Press, from);
        point(PointerEvent::Type::Move, (from + to) / 2);
        point(PointerEvent::Type::Move, to);
    }
    void drag(Vec2 from, Vec2 to) {
        pull(from, to);
        point(PointerEvent::Type::Release, to);
    }
    void press(KeyEvent::Key key) { session.key({key}); }
    void choose(Action action) { perform(session, action); }
    /// False if the line is refused.
    bool type(const std::string& line) { return !Editing(document()).define({line}); }
    void wait(double seconds) {
        constexpr int ticks = 30;
        for (int i = 0; i < ticks; ++i) {
            m_now += seconds / ticks;
            document().tick();
        }
    }

    const FixedMetrics metrics;
    std::string clipboard;
    Session session{{.metrics = metrics,
                     .setClipboard = [this](const std::string& text) { clipboard = text; }}};

private:
    double m_now = 0;
};

} // namespace chalkline::test
