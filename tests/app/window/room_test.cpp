#include "app/export/fonts.h"
#include "app/files/language.h"
#include "app/files/lessons.h"
#include "app/files/levels.h"
#include "app/files/load.h"
#include "app/panels/panel.h"
#include "core/pages/worksheet.h"
#include "core/session/question.h"
#include "tests/support/clipping.h"
#include "tests/support/driver.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>

namespace chalkline {

/// CTest runs it once for each language. CHALKLINE_SCREENSHOTS names a folder for a picture of each
/// fault.
class RoomTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};
    static constexpr int titleBar = 28;

    static void addSizes() {
        QTest::addColumn<QSize>("screen");
        for (const QSize size : {QSize(911, 512), laptop, QSize(1920, 1080)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    static void fill(test::Driver& app, QSize screen) {
        const bool hasTitle = !app.document().presentation().isOn();
        app.window().setWindowState(Qt::WindowNoState);
        app.window().resize(screen - QSize(0, hasTitle ? titleBar : 0));
        QApplication::processEvents();
    }

    void note(const QString& place, const QStringList& faults, QWidget* window = nullptr) {
        for (const QString& fault : faults)
            m_faults.append(place + ": " + fault);
        if (const QString folder = qEnvironmentVariable("CHALKLINE_SCREENSHOTS");
            window && !faults.isEmpty() && !folder.isEmpty())
            window->grab().save(
                QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), place));
    }

    void inspect(test::Driver& app, const QString& place) {
        QStringList faults = test::clippedIn(app.window());
        Picture words = app.session().stage().labels();
        if (const ViewLayers& layers = *app.session().view().layers;
            !layers.empty() && layers.begin()->first < -1)
            words.append(*layers.begin()->second.picture); // The grid, with its numbers.
        words.size = app.camera().size;
        faults += test::collisionsIn(words);
        if (!app.isRoomForAll())
            faults.append("the panels need more than the window");
        note(place, faults, &app.window());
    }

    /// Calls visit(name) with each page, example and level open.
    static void forEachBuiltIn(test::Driver& app,
                               const std::function<void(const QString&)>& visit) {
        Document& document = app.document();
        for (const Lesson& lesson : builtInLessons()) {
            document.lesson().open(lesson);
            for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
                document.lesson().turnTo(page);
                visit(QString::fromStdString(lesson.id + ' ' + std::to_string(page + 1)));
            }
        }
        document.lesson().close();
        std::vector<Scene> scenes = builtInLevels();
        for (const char* name : {":/scenes/welcome.chalk", ":/scenes/bounces.chalk"})
            scenes.push_back(loadFile(name)->scene);
        scenes.emplace_back();
        for (std::size_t i = 0; i < scenes.size(); ++i) {
            document.replace(scenes[i]);
            visit("scene " + QString::number(i + 1));
        }
    }

    QStringList m_faults;

private slots:
    void initTestCase() {
        QVERIFY(!chooseLanguage(qEnvironmentVariable("CHALKLINE_LANGUAGE", "en")));
        shareCatalogueWithQt();
    }

    void cleanup() {
        const QStringList faults = std::exchange(m_faults, {});
        for (const QString& fault : faults)
            qInfo("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
    }

    void whatCannotBeReadIsFound() {
        QWidget window;
        window.resize(200, 100);
        (new TextLine({}, "A sentence that is too long"))->setParent(&window);
        window.findChild<TextLine*>()->setGeometry(0, 0, 40, 20);
        (new QLabel("Below", &window))->move(0, 95);
        window.show();
        QCOMPARE(test::clippedIn(window).size(), 2);

        Picture picture{{100, 100}};
        for (const double x : {10, 20, 90})
            picture.add(page::Words{{{x, 10}, {x + 30, 30}}, "P", {16, false}});
        QCOMPARE(test::collisionsIn(picture).size(), 2);
    }

    void theCanvasHasHalfOfALaptopsScreen() {
        test::Driver app;
        fill(app, laptop);
        forEachBuiltIn(app, [&](const QString& name) {
            QApplication::processEvents();
            const QSize canvas = app.canvas().size();
            if (2 * canvas.width() * canvas.height() < laptop.width() * laptop.height())
                note(name, {QString("%1 × %2").arg(canvas.width()).arg(canvas.height())},
                     &app.window());
        });
        app.document().replace(loadFile(":/scenes/welcome.chalk")->scene);
        QApplication::processEvents();
        int verdicts = 0;
        for (const auto* verdict :
             app.find<QWidget>("containmentPanel").findChildren<QLabel*>("verdict"))
            verdicts += verdict->visibleRegion().isEmpty() ? 0 : 1;
        QCOMPARE(verdicts, 3);
        for (const char* name : {"vectorsPanel", "containmentPanel", "rayPanel"})
            QVERIFY2(!app.find<Panel>(name).isFolded(), name);
    }

    void everySceneCanBeReadAndStepped_data() { addSizes(); }
    void everySceneCanBeReadAndStepped() {
        QFETCH(QSize, screen);
        test::Driver app;
        fill(app, screen);
        forEachBuiltIn(app, [&](const QString& name) {
            inspect(app, name);
            if (!app.find<QWidget>("stepsPanel").isVisible())
                return;
            app.document().playback().seek(app.document().playback().size() / 2);
            inspect(app, name + " in a run");
            app.document().playback().last();
            inspect(app, name + " at the end");
        });
    }

    void everySceneCanBePresented_data() { addSizes(); }
    void everySceneCanBePresented() {
        QFETCH(QSize, screen);
        test::Driver app;
        app.key(Qt::Key_F5);
        fill(app, screen);
        forEachBuiltIn(app, [&](const QString& name) {
            inspect(app, name + " presented");
            for (const auto* value : app.window().findChildren<QLabel*>("headlineValue"))
                if (value->isVisible() && value->visibleRegion().isEmpty())
                    note(name, {"a value is out of sight"}, &app.window());
        });
    }

    void slidersAndTheInputLineGrowInPresent() {
        test::Driver app(test::sceneOf({Slider{1.5}}));
        const auto& line = app.find<QLineEdit>("formula");
        const auto& slider = app.find<QSlider>("slider");
        const std::array usual{line.height(), slider.height(), slider.width()};
        app.key(Qt::Key_F5);
        fill(app, laptop);
        app.key(Qt::Key_Equal);
        app.type("u = (k, 1)");
        QVERIFY(line.isVisible() && test::clippedIn(app.window()).isEmpty());
        const std::array large{line.height(), slider.height(), slider.width()};
        for (std::size_t i = 0; i < usual.size(); ++i)
            QVERIFY(large.at(i) >= 1.4 * usual.at(i));
        app.key(Qt::Key_Return);
        app.key(Qt::Key_Escape);
        QVERIFY(!line.isVisible() && app.document().committed().findByName("u"));
    }

    void everyPracticeTopicCanBeRead_data() { addSizes(); }
    void everyPracticeTopicCanBeRead() {
        QFETCH(QSize, screen);
        test::Driver app;
        fill(app, screen);
        for (const PracticeTopic& topic : practiceTopics()) {
            const QString name = "practice " + QString::fromUtf8(topic.id);
            app.document().practice().start(topic, 1);
            inspect(app, name);
            showSolution(app.document());
            inspect(app, name + " solved");
        }
    }

    void everyDialogFits_data() { addSizes(); }
    void everyDialogFits() {
        QFETCH(QSize, screen);
        test::Driver app;
        fill(app, screen);
        app.document().lesson().open(builtInLessons().front());
        for (const char* entry :
             {"&Export…", "S&hare with students…", "&Capture a page…", "Make a &worksheet…",
              "&Check my code…", "&Search…", "&Manual and shortcuts", "Start pa&ge and gallery"}) {
            const QString name = QObject::tr(entry).remove('&');
            app.choose(name);
            QWidget* shown = &app.window();
            for (QDialog* dialog : app.window().findChildren<QDialog*>())
                shown = dialog->isVisible() ? dialog : shown;
            note(name, test::clippedIn(*shown), shown);
            if (shown->size().boundedTo(app.window().size()) != shown->size())
                note(name, {"it is larger than the screen"}, shown);
            if (shown != &app.window())
                shown->close();
        }
    }

    void noTwoEntriesOfAMenuShareAKey() {
        const test::Driver app;
        QList<const QWidget*> menus{app.window().menuBar()};
        while (!menus.isEmpty()) {
            QMap<QString, QString> taken;
            for (const QAction* entry : menus.takeLast()->actions()) {
                const QString key = QKeySequence::mnemonic(entry->text()).toString();
                if (!key.isEmpty() && taken.contains(key))
                    note(entry->text(), {"has the key of " + taken[key]});
                taken[key] = entry->text();
                if (entry->menu())
                    menus.append(entry->menu());
            }
        }
    }

    void worksheetsAndTheirKeysCanBeRead() {
        for (const PracticeTopic& topic : practiceTopics()) {
            for (const Level level : {Level::Easy, Level::Usual, Level::Hard}) {
                const auto pages = makeWorksheet({.topic = &topic, .hasKey = true, .level = level},
                                                 bundledMetrics());
                for (std::size_t i = 0; i < pages->count(); ++i)
                    note(QString("%1 %2, page %3")
                             .arg(QString::fromUtf8(topic.id))
                             .arg(static_cast<int>(level))
                             .arg(i + 1),
                         test::collisionsIn(pages->page(i, Medium::Pixels).picture));
            }
        }
    }
};

CHALKLINE_TEST(RoomTest)

} // namespace chalkline

#include "room_test.moc"
