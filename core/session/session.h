#pragma once

#include "core/scene/locators.h"
#include "core/session/keyboard_input.h"
#include "core/session/note_draft.h"
#include "core/session/pointer_input.h"
#include "core/session/stage.h"
#include "core/session/tools/toolbox.h"
#include "core/session/viewport.h"

namespace chalkline {

/// What a session asks of the program that shows it. It never asks for a dialog, a file or a
/// thread.
struct Host {
    const TextMetrics& metrics;
    /// The part of the page that the host would put these sliders over.
    std::function<Box(const std::vector<SliderView>&)> roomFor = [](const auto&) { return Box(); };
    std::function<void(const std::string&)> setClipboard = [](const std::string&) {};
};

/// A right click. What was under it is selected by now.
struct MenuRequest {
    Vec2 onPage;
    Vec2 at; ///< In the scene, snapped.
    std::optional<Pick> pick;
};

/// One editor at work. A host hands it events and commands, and draws its `view`.
class Session : public ToolHost {
public:
    explicit Session(Host host);

    void pointer(const PointerEvent& event);
    void touch(const TouchEvent& event);
    /// False if it has no use for the key.
    bool key(const KeyEvent& event);

    /// It is brought up to date when it is asked for, and stays valid until the next event.
    const View& view();
    const Stage& stage() const { return m_stage; }

    const Host& host() const { return m_host; }
    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    Viewport& viewport() { return m_viewport; }
    KeyboardInput& keyboard() { return m_keyboard; }
    NoteDraft& note() { return m_note; }

    Tool& tool() { return *m_tool; }
    ToolId toolId() const { return m_toolId; }
    void setTool(ToolId id);
    /// The tool that Esc goes back to.
    ToolId restingTool() const;

    std::optional<Pick> pickAt(const Pointer& pointer) const override;
    Sheet sheet() const override { return m_viewport.sheet(); }
    void editText(Vec2 at, std::optional<ObjectId> id) override { m_note.begin(at, id); }

    /// For what is done outside an event, and changes only the tool's marks or the hint.
    void refreshOverlay();

    Signal<> viewChanged;
    Signal<ToolId> toolChanged;
    Signal<MenuRequest> menuRequested;

private:
    void follow(Changes changes);
    void refresh();
    Figure overlay() const;
    std::string hint() const;
    std::string spoken() const;

    Host m_host;
    Document m_document;
    Viewport m_viewport;
    NoteDraft m_note{m_document};
    KeyboardInput m_keyboard{*this, m_document};
    PointerInput m_pointer{*this};
    ToolId m_toolId = ToolId::Select;
    std::unique_ptr<Tool> m_tool;
    bool m_isLevel = false;
    bool m_isPresenting = false;
    mutable Locators m_locators;

    Stage m_stage;
    View m_view;
    bool m_isStageStale = true;
    bool m_isOverlayStale = true;
};

} // namespace chalkline
