#pragma once

#include "app/canvas/canvas.h"
#include "app/window/main_window.h"
#include "app/window/prompts.h"
#include "core/session/page_capture.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QAbstractButton>
#include <QSettings>
#include <QTemporaryDir>

namespace chalkline::test {

/// Answers the window's questions from a script, and records what it was told.
class ScriptedPrompts : public Prompts {
public:
    QString path;
    Unsaved unsaved = Unsaved::Discard;
    int unsavedQuestions = 0;
    QStringList messages;
    QStringList questions;
    QStringList otherWindows; ///< The file that each was started on.
    QString suggestedPath;
    /// Works the dialog for a table, and says whether to accept. By default it is accepted as it
    /// is.
    std::function<bool(TableDialog&)> onTable = [](TableDialog&) { return true; };
    bool cancelsOpening = false;
    QList<std::optional<int>> choices; ///< The answers to come. After them it is always the first.

    QString askFileToOpen(const QString&, const QString&, const QStringList&) override {
        return path;
    }
    QString askFileToWrite(const QString&, const QString& suggestion) override {
        suggestedPath = suggestion;
        return path;
    }
    void startAnotherWindow(const QString& file) override { otherWindows.append(file); }
    Unsaved askAboutUnsaved(const QString&) override {
        ++unsavedQuestions;
        return unsaved;
    }
    std::optional<int> askChoice(const QString& question, const QStringList&) override {
        questions.append(question);
        return choices.isEmpty() ? 0 : choices.takeFirst();
    }
    bool confirmTable(TableDialog& dialog) override;
    bool waitFor(const BackgroundLoad&, const QString&) override { return !cancelsOpening; }
    void showProblem(const QString& headline, const QString& detail) override {
        messages.append(headline + '\n' + detail);
    }
    void showInformation(const QString& headline, const QString& detail) override {
        showProblem(headline, detail);
    }
};

/// A temporary folder with files in it.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

/// A real window, worked by mouse and key events. Positions are in scene coordinates.
class Driver {
public:
    /// Opens on this scene, at 32 pixels to a unit with (4, 2) in the middle.
    explicit Driver(const Scene& scene = {});

    /// Closes the window and starts it again with the same settings.
    void restart();
    /// The same with no chance to close, a moment after the last edit.
    void crashAndRestart();

    MainWindow& window() const { return *m_window; }
    Canvas& canvas() const { return m_window->canvas(); }
    Session& session() const { return canvas().session(); }
    const Camera& camera() const { return session().viewport().camera(); }
    Document& document() const { return m_window->document(); }
    int undoSteps() const { return document().history().index(); }

    template <class T>
    const T& shape(const char* name) const {
        const ObjectPtr object = document().scene().findByName(name);
        if (!object)
            qFatal("the scene has no object called %s", name);
        return std::get<T>(object->shape);
    }
    QString names() const;
    QString selectedNames() const;

    void press(Vec2 at, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void moveTo(Vec2 at, Qt::KeyboardModifiers keys = {});
    void release(Vec2 at, Qt::KeyboardModifiers keys = {});
    void click(Vec2 at, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys = {});
    void wheel(Vec2 at, int notches);

    /// To whatever has the keyboard.
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
    void type(const QString& text);
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { key(Qt::Key_Y, Qt::ControlModifier); }

    /// By its text or accessible name.
    QAbstractButton& button(const QString& name) const;
    void clickButton(const QString& name);
    /// A menu entry, by its text without "&" or shortcut.
    void choose(const QString& text);

    template <class T>
    T& find(const QString& objectName = {}) const {
        T* found = m_window->findChild<T*>(objectName);
        if (!found)
            qFatal("the window has no %s", qPrintable(objectName));
        return *found;
    }

    /// The visible labels with this object name, from left to right.
    QStringList texts(const QString& objectName) const;
    QStringList vectorRow(const QString& label) const;
    QStringList canvasLabels() const;
    QString status() const;
    /// No panel has been squeezed below its least size.
    bool isRoomForAll() const;

    Scratch scratch;
    ScriptedPrompts prompts;

private:
    void open();
    void sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers keys);

    QSettings m_settings;
    std::unique_ptr<MainWindow> m_window;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace chalkline::test
