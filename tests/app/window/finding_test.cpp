#include "app/files/lessons.h"
#include "app/window/file_controller.h"
#include "app/window/finding/search_index.h"
#include "core/formula/function_table.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

namespace chalkline {

class FindingTest : public QObject {
    Q_OBJECT

    static void clickRow(QListWidget& list, int row) {
        list.scrollToItem(list.item(row));
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(row)).center());
    }

    static QLineEdit& openSearch(test::Driver& app) {
        app.window().activateWindow();
        QApplication::processEvents();
        app.key(Qt::Key_F, Qt::ControlModifier);
        return app.find<QLineEdit>("query");
    }

    static void searchAndUse(test::Driver& app, const QString& query) {
        QLineEdit& field = openSearch(app);
        QTest::keyClicks(&field, query);
        QTest::keyClick(&field, Qt::Key_Return);
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private slots:
    void aLaterRunOpensOnTheStartPage() {
        test::Driver app(test::sceneOf({Point{{1, 2}}}));
        app.prompts.path = app.scratch.path("mine.chalk");
        app.key(Qt::Key_S, Qt::ControlModifier);
        app.restart();
        auto& page = app.find<QWidget>("startPage");
        QVERIFY(page.isVisible());
        for (int i = 0; i < 12; ++i) {
            app.key(Qt::Key_Tab);
            QVERIFY(page.isAncestorOf(QApplication::focusWidget()));
        }

        clickRow(app.find<QListWidget>("recentList"), 0);
        QVERIFY(!page.isVisible() && app.names() == "P");
        app.key(Qt::Key_G, Qt::ControlModifier);
        app.key(Qt::Key_Escape);
        QVERIFY(!page.isVisible() && app.names() == "P" && app.canvas().hasFocus());

        app.key(Qt::Key_G, Qt::ControlModifier);
        clickRow(*page.findChild<QListWidget*>("lessonList"), 1);
        QVERIFY(!page.isVisible());
        COMPARE_TEXT(app.document().lesson().lesson()->id, "length-and-direction");
        app.key(Qt::Key_G, Qt::ControlModifier);
        app.key(Qt::Key_Return);
        QVERIFY(!page.isVisible() && app.names().isEmpty() && !app.document().lesson().lesson());
    }

    void theSearchLeadsToEachKindOfThing() {
        test::Driver app;
        searchAndUse(app, "radi");
        QCOMPARE(app.document().notation().angleUnit, AngleUnit::Radians);
        searchAndUse(app, "function proj");
        QCOMPARE(app.find<QLineEdit>("formula").text(), "proj(");
        app.find<QLineEdit>("formula").clear();
        searchAndUse(app, "MOLLER");
        QVERIFY(app.document().playback().isRunning());
        COMPARE_TEXT(app.document().playback().chosenAlgorithm().id, "moller-trumbore");
        searchAndUse(app, "balls tunnel");
        COMPARE_TEXT(app.document().lesson().lesson()->id, "why-fast-balls-tunnel");

        searchAndUse(app, "zzz");
        QVERIFY(app.find<QTreeWidget>("searchResults").isVisible());
    }

    void theSearchHasEveryFunctionAndLesson() {
        test::Driver app;
        QLineEdit& field = openSearch(app);
        const auto& list = app.find<QTreeWidget>("searchResults");
        QStringList names;
        for (const FunctionEntry& function : standardFunctions())
            names.append(QString::fromUtf8(function.name));
        for (const Lesson& lesson : builtInLessons())
            names.append(QString::fromStdString(lesson.title));
        for (const QString& name : names) {
            field.setText(name);
            QVERIFY2(!list.findItems(name, Qt::MatchContains).isEmpty(), qPrintable(name));
        }
    }

    void theSearchKnowsEverydayWords() {
        test::Driver app;
        QLineEdit& field = openSearch(app);
        const auto& list = app.find<QTreeWidget>("searchResults");
        for (const auto& [word, title] : {std::pair("german", "Deutsch"),
                                          {"homework", "Share with students…"},
                                          {"keys", "Manual and shortcuts"},
                                          {"slider", "Slider"},
                                          {"colour", "Select something first"}}) {
            field.setText(word);
            QVERIFY2(!list.findItems(title, Qt::MatchExactly).isEmpty(), word);
        }
    }

    void whatTheSearchStepsThroughStaysInView() {
        test::Driver app;
        app.window().setWindowState(Qt::WindowNoState);
        app.window().resize(1366, 740);
        app.choose("Open the example");
        searchAndUse(app, "graham");
        QApplication::processEvents();
        QVERIFY(app.camera().view().contains(
            boundsOf(app.document().scene().findByName("Star")->shape)));
    }

    void everyAlgorithmCanBeSteppedFromAnEmptyScene() {
        test::Driver app;
        for (const Algorithm& algorithm : algorithmTable()) {
            app.document().replace({});
            for (const SearchEntry& entry :
                 algorithmEntries(app.document(), app.find<FileController>()))
                if (entry.otherWords.section(' ', 0, 0) == QString::fromUtf8(algorithm.id))
                    entry.use();
            QVERIFY2(app.document().playback().isRunning(), algorithm.id.data());
            QVERIFY(&app.document().playback().chosenAlgorithm() == &algorithm);
        }
    }

    void aGroupsButtonShowsTheToolInUse() {
        test::Driver app;
        QAbstractButton& button = app.button("Line");
        app.key(Qt::Key_C);
        QVERIFY(button.isChecked() && button.text().trimmed() == "Circle");
        app.key(Qt::Key_V);
        QVERIFY(!button.isChecked() && button.text().trimmed() == "Line");
        app.clickButton("Line");
        QCOMPARE(app.session().toolId(), ToolId::Line);
    }

    void shortcutsWorkOnACyrillicLayout() {
        test::Driver app;
        const auto press = [](QChar letter, quint32 code, Qt::KeyboardModifiers keys = {}) {
            QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), keys, code, 0, 0, letter);
            QApplication::sendEvent(QApplication::focusWidget(), &event);
        };
        press(u'з', 33); // Where P is.
        app.click({1, 1});
        QCOMPARE(app.names(), "P");
        press(u'я', 52, Qt::ControlModifier);
        QCOMPARE(app.names(), "");
        press(u'д', 46, Qt::ControlModifier);
        press(u'з', 33);
        QCOMPARE(app.find<QLineEdit>("formula").text(), "з");
    }
};

CHALKLINE_TEST(FindingTest)

} // namespace chalkline

#include "finding_test.moc"
