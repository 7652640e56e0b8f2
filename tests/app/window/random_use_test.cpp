#include "app/files/load.h"
#include "core/format/scene_format.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"

#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>

namespace chalkline {

/// Works the window at random, but never opens, saves or closes anything.
class RandomUser {
public:
    RandomUser(test::Driver& app, quint32 seed) : m_app(app), m_dice(seed) {}

    void act() {
        const int roll = m_dice.bounded(100);
        if (roll < 30)
            dragSomething();
        else if (roll < 42)
            m_app.click(somewhere(), oneOf<Qt::KeyboardModifiers>({{}, {}, Qt::ShiftModifier}));
        else if (roll < 46)
            m_app.doubleClick(somewhere());
        else if (roll < 49)
            m_app.wheel(somewhere(), m_dice.bounded(-3, 4));
        else if (roll < 53)
            typeFormula();
        else if (roll < 57)
            step();
        else
            pressKey();
        m_now += 0.03;
        m_app.document().tick();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    double now() const { return m_now; }

private:
    template <class T>
    T oneOf(std::initializer_list<T> choices) {
        return choices.begin()[m_dice.bounded(static_cast<int>(choices.size()))];
    }

    /// Half the time, on a handle.
    Vec2 somewhere() {
        const Box view = m_app.camera().view();
        std::vector<Vec2> handles;
        for (const ObjectPtr& object : m_app.document().scene().objects())
            forEachHandle(object->shape, [&](Part, Vec2 at) {
                if (view.contains(at))
                    handles.push_back(at);
            });
        if (!handles.empty() && m_dice.bounded(2) == 0)
            return handles[m_dice.bounded(static_cast<quint32>(handles.size()))];
        return view.min + Vec2{m_dice.bounded(view.size().x), m_dice.bounded(view.size().y)};
    }

    void dragSomething() {
        const auto keys =
            oneOf<Qt::KeyboardModifiers>({{}, {}, Qt::ControlModifier, Qt::ShiftModifier});
        m_app.press(somewhere(), keys);
        m_app.moveTo(somewhere(), keys);
        if (m_dice.bounded(5) == 0)
            pressKey();
        const Vec2 end = somewhere();
        m_app.moveTo(end, keys);
        m_app.release(end, keys);
    }

    void typeFormula() {
        m_app.canvas().setFocus();
        m_app.key(Qt::Key_L, Qt::ControlModifier);
        m_app.key(Qt::Key_A, Qt::ControlModifier);
        m_app.type(oneOf({"w = 2u - v", "k = 1.5", "k u", "u = (0, 0)", "proj(u, w)",
                          "v = rotate(w, 30)", "1/0", "(1,"}));
        m_app.key(Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void step() {
        const auto& table = algorithmTable();
        m_app.document().playback().show(table[m_dice.bounded(static_cast<quint32>(table.size()))],
                                         m_dice.bounded(8));
    }

    void pressKey() {
        m_app.canvas().setFocus();
        const QKeySequence keys(oneOf(
            {"S",         "S",      "S",      "S",      "V",      "P",          "G",      "H",
             "R",         "W",      "D",      "B",      "L",      "T",          "M",      "N",
             "Y",         "F",      "F",      "Esc",    "Return", "Return",     "Del",    "Del",
             "Backspace", "Ins",    "Left",   "Right",  "Up",     "Shift+Down", "Space",  "Home",
             "End",       "PgDown", "PgUp",   "Ctrl+Z", "Ctrl+Z", "Ctrl+Z",     "Ctrl+Y", "Ctrl+C",
             "Ctrl+X",    "Ctrl+V", "Ctrl+D", "Ctrl+H"}));
        m_app.key(keys[0].key(), keys[0].keyboardModifiers());
    }

    test::Driver& m_app;
    QRandomGenerator m_dice;
    double m_now = 0;
};

class RandomUseTest : public QObject {
    Q_OBJECT

private slots:
    void undoingEverythingGivesBackTheStart_data() {
        QTest::addColumn<quint32>("seed");
        const auto first = static_cast<quint32>(qEnvironmentVariableIntValue("CHALKLINE_SEED"));
        for (quint32 seed = first; seed < first + 2; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void undoingEverythingGivesBackTheStart() {
        QFETCH(quint32, seed);
        const Scene start = loadFile(test::examplePath)->scene;
        QApplication::clipboard()->clear();
        test::Driver app(start);
        RandomUser user(app, seed);
        app.document().setClock([&user] { return user.now(); });
        for (int i = 0; i < 500; ++i)
            user.act();
        app.session().setTool(ToolId::Select);

        const std::string end = writeScene(app.document().committed());
        COMPARE_TEXT(writeScene(loadBytes(QByteArray::fromStdString(end), "a.chalk")->scene),
                     end.c_str());
        app.document().balls().reset(); // Its drags are steps too, but change no scene.
        const int steps = app.undoSteps();
        QVERIFY(steps > 20);
        for (int i = 0; i < steps; ++i)
            app.undo();
        QCOMPARE(app.undoSteps(), 0);
        COMPARE_TEXT(writeScene(app.document().scene()), writeScene(start).c_str());
        QVERIFY(app.document().scene() == start);
        for (int i = 0; i < steps; ++i)
            app.redo();
        COMPARE_TEXT(writeScene(app.document().scene()), end.c_str());
    }
};

CHALKLINE_TEST(RandomUseTest)

} // namespace chalkline

#include "random_use_test.moc"
