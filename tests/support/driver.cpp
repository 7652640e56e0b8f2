#include "tests/support/driver.h"

#include "app/export/picture_painter.h"
#include "app/panels/vectors_panel.h"
#include "app/window/autosave.h"
#include "app/window/status_bar.h"
#include "app/window/table_dialog.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>

namespace chalkline::test {

namespace {

QString joinedNames(const std::vector<ObjectPtr>& objects) {
    QStringList names;
    for (const ObjectPtr& object : objects)
        names.append(QString::fromStdString(object->name));
    return names.join(' ');
}

} // namespace

bool ScriptedPrompts::confirmTable(TableDialog& dialog) {
    dialog.show();
    const bool isAccepted = onTable(dialog);
    dialog.hide();
    dialog.parentWidget()->activateWindow();
    return QTest::qWaitForWindowActive(dialog.parentWidget()) && isAccepted;
}

QString Scratch::write(const QString& name, const QByteArray& content) const {
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QByteArray Scratch::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Driver::Driver(const Scene& scene)
    : m_settings(scratch.path("settings.ini"), QSettings::IniFormat) {
    open();
    document().replace(scene);
    session().viewport().setCamera({{4, 2}, 32, camera().size, scene.settings.yAxis});
}

void Driver::open() {
    // A real launch has no earlier window. Qt 6.4's style sheet remembers that one's widgets by
    // address, and would give their backgrounds to new widgets that happen to lie there.
    qApp->setStyleSheet({});
    m_window = std::make_unique<MainWindow>(m_settings, prompts);
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(1440, 900);
    if (!m_settings.contains("window/layout"))
        m_window->resetLayout();
    m_window->start();
    m_window->activateWindow();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        qFatal("the window did not become active");
}

void Driver::restart() {
    m_window->close();
    m_window.reset();
    open();
}

void Driver::crashAndRestart() {
    find<Autosave>().flush();
    m_window.reset();
    open();
}

QString Driver::names() const {
    return joinedNames(document().scene().objects());
}

QString Driver::selectedNames() const {
    return joinedNames(document().selectedObjects());
}

// QTest's own mouse functions round to whole pixels, and its moves carry no modifiers.
void Driver::sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button,
                       Qt::KeyboardModifiers keys) {
    QWidget* viewport = canvas().viewport();
    const QPointF position = toQPoint(camera().toPage(at));
    QMouseEvent event(type, position, viewport->mapToGlobal(position), button, m_held, keys);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(viewport, &event);
}

void Driver::press(Vec2 at, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    moveTo(at, keys);
    m_held = button;
    sendMouse(QEvent::MouseButtonPress, at, button, keys);
}

void Driver::moveTo(Vec2 at, Qt::KeyboardModifiers keys) {
    sendMouse(QEvent::MouseMove, at, Qt::NoButton, keys);
}

void Driver::release(Vec2 at, Qt::KeyboardModifiers keys) {
    sendMouse(QEvent::MouseButtonRelease, at, std::exchange(m_held, Qt::NoButton), keys);
    QApplication::processEvents();
}

void Driver::click(Vec2 at, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    press(at, keys, button);
    release(at, keys);
}

void Driver::doubleClick(Vec2 at) {
    click(at);
    m_held = Qt::LeftButton;
    sendMouse(QEvent::MouseButtonDblClick, at, m_held, {});
    release(at);
}

void Driver::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers keys) {
    press(from, keys);
    moveTo(lerp(from, to, 0.5), keys);
    moveTo(to, keys);
    release(to, keys);
}

void Driver::wheel(Vec2 at, int notches) {
    QWidget* viewport = canvas().viewport();
    const QPointF position = toQPoint(camera().toPage(at));
    QWheelEvent event(position, viewport->mapToGlobal(position), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(viewport, &event);
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers keys) {
    // With no window system, a pop-up that closes does not give the keyboard back.
    QApplication::processEvents();
    if (!QApplication::focusWidget() || !QApplication::activeWindow() ||
        !QApplication::activeWindow()->isVisible()) {
        m_window->activateWindow();
        QApplication::processEvents();
    }
    QTest::keyClick(QApplication::focusWidget(), key, keys);
    QApplication::processEvents();
}

void Driver::type(const QString& text) {
    for (const QChar c : text)
        QTest::keyClicks(QApplication::focusWidget(), c);
}

QAbstractButton& Driver::button(const QString& name) const {
    for (auto* candidate : m_window->findChildren<QAbstractButton*>())
        if (candidate->isVisible() &&
            (candidate->text().trimmed() == name || candidate->accessibleName() == name))
            return *candidate;
    qFatal("the window has no button called %s", qPrintable(name));
}

void Driver::clickButton(const QString& name) {
    QAbstractButton& target = button(name);
    QTest::mouseClick(&target, Qt::LeftButton, {}, {8, target.height() / 2});
    QApplication::processEvents();
}

void Driver::choose(const QString& text) {
    for (auto* menu : m_window->findChildren<QMenu*>()) {
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&').section('\t', 0, 0) != text)
                continue;
            if (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            action->trigger();
            return QApplication::processEvents();
        }
    }
    qFatal("no menu has %s", qPrintable(text));
}

QStringList Driver::texts(const QString& objectName) const {
    QStringList found;
    for (const auto* label : m_window->findChildren<QLabel*>(objectName))
        if (label->isVisible())
            found.append(label->text());
    return found;
}

QStringList Driver::vectorRow(const QString& label) const {
    return find<VectorsPanel>().valuesOf(label);
}

QStringList Driver::canvasLabels() const {
    QStringList labels;
    for (const page::Words& words : wordsIn(session().stage().labels()))
        labels.append(QString::fromStdString(words.text));
    return labels;
}

bool Driver::isRoomForAll() const {
    QApplication::processEvents();
    return m_window->minimumSizeHint().boundedTo(m_window->size()) == m_window->minimumSizeHint();
}

QString Driver::status() const {
    return find<StatusBar>().text();
}

} // namespace chalkline::test
