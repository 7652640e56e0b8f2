#pragma once

#include "core/drawing/layout.h"
#include "core/session/tools/tool.h"
#include "core/session/tools/toolbox.h"

#include "core/scene/locators.h"

#include <QGraphicsView>

class QSinglePointEvent;
class QTouchEvent;

namespace chalkline {

class CloseUp;
class InlineNote;
class SliderBar;
class Stage;

/// The editor. Its view transform stays the identity: a Camera does zoom, pan and the y flip, and
/// the current tool gets the mouse as plain pointer events.
class Canvas : public QGraphicsView, private ToolHost {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    ToolId tool() const { return m_toolId; }
    void setTool(ToolId id);
    /// The tool that Esc goes back to.
    ToolId restingTool() const {
        return m_document.practice().exercise() ? ToolId::Answering : ToolId::Select;
    }
    /// Moves the keyboard on to the next handle, or with -1 to the one before.
    void focusNextHandle(int step);

    const Camera& camera() const { return m_camera; }
    void setCamera(const Camera& camera);
    void zoom(double factor);

    /// Shows the whole scene, and goes on doing so through resizes until the user moves the view.
    void fit();

    /// Puts a note that is still being typed into the scene.
    void finishTyping();

    const Stage& stage() const { return *m_stage; }

signals:
    void toolChanged(chalkline::ToolId id);
    void hintChanged(const QString& hint);
    void pointerMoved(const QString& coordinates);
    /// A right click. What was under it is selected by now.
    void menuRequested(const QPoint& globalPosition, const std::optional<chalkline::Pick>& pick,
                       chalkline::Vec2 at);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

    // The input handlers are in canvas_input.cpp, canvas_keyboard.cpp and canvas_touch.cpp.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Pan {
        Qt::MouseButton button;
        Vec2 start;
        Vec2 last;
        bool hasMoved = false;
    };

    std::optional<Pick> pickAt(const Pointer& pointer) const override;
    void editText(Vec2 at, std::optional<ObjectId> id) override;

    Sheet sheet() const override;
    Pointer pointerOf(const QSinglePointEvent& event) const;
    void onChanged(Changes changes);
    void makeRoomForConstruction();
    bool slidersHideSomething() const;
    /// Zooms out, if it must, until this is in view as well.
    void widenTo(chalkline::Box needed);
    void redraw();
    void showTool();
    QString hint() const;
    void zoomAt(double factor, const QSinglePointEvent& event);
    void requestMenu(const QMouseEvent& event);
    void escape();
    bool claims(const QKeyEvent& event) const;
    bool takesArrow(const QKeyEvent& event) const;
    bool hasCrosshairTool() const;
    std::optional<Pick> focusedHandle() const;
    std::optional<Vec2> keyboardPosition() const;
    void followArrow(const QKeyEvent& event);
    void keepKeyboardInView();
    void clickAtCrosshair();
    void focusHandle(const Pick& handle);
    void insertAfterHandle();
    void speak();
    void touch(const QTouchEvent& event);
    void adoptTheme();

    Document& m_document;
    mutable Locators m_locators;
    bool m_wasEmpty = true;
    Stage* m_stage;
    InlineNote* m_note;
    SliderBar* m_sliders;
    CloseUp* m_closeUp;
    Camera m_camera;
    bool m_keepsFitting = true;
    bool m_isLevel = false;
    ToolId m_toolId = ToolId::Select;
    std::unique_ptr<Tool> m_tool;
    std::optional<Pan> m_pan;
    Theme m_theme;
    std::optional<Vec2> m_pointerAt;
    std::optional<Vec2> m_crosshair;
    std::optional<Vec2> m_lastKeyClick;
    std::optional<Pick> m_handle;
    bool m_showsFocus = false;
    bool m_isPinching = false;
    std::optional<Segment> m_lastSpan; ///< From finger to finger, on the page.
    const Algorithm* m_running = nullptr;
};

} // namespace chalkline
