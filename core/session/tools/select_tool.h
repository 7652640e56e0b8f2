#pragma once

#include "core/session/tools/tool.h"
#include <unordered_set>

namespace chalkline {

/// Selects by click or rubber band, and drags handles and whole objects.
class SelectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    bool isBusy() const override { return m_grab.has_value(); }
    std::string hint() const override;
    Figure overlay() const override;
    Cursor cursor() const override;

protected:
    void reset() override;

private:
    enum class Drag { NotYet, Handle, Objects, Band, RunningBall, NoteWidth, Pin };

    struct Grab {
        Pointer start;
        Vec2 now;
        std::optional<Pick> pick;
        Selection before;
        Drag drag = Drag::NotYet;
        Vec2 anchor; ///< The point of the grabbed object that is snapped, as it was at the press.
        bool isOnPoint = false;
        std::vector<ObjectId> moving;           ///< When whole objects are dragged.
        std::unordered_set<ObjectId> following; ///< Those, and all that depends on them.
        std::optional<Ball> runningBall;        ///< As it was at the press.
    };

    void beginDrag();
    void beginMovingObjects(const Object& held);
    void dragPin(const Pointer& pointer);
    void dragHandle(Pointer pointer);
    void dragObjects(Pointer pointer);
    void dragRunningBall(Pointer pointer);
    void dragNoteWidth(const Pointer& pointer);
    void dragBand();
    std::string hoverHint(const Object& object) const;
    void click(const Grab& grab);
    Selection selectionFor(const Pick& pick) const;

    std::optional<Grab> m_grab;
    std::optional<Pick> m_hover;
};

} // namespace chalkline
