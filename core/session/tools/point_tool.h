#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// Drops a point, which follows the mouse until the button comes up. A press on a point that is
/// already there picks that one up. On a crossing, a midpoint or a path, it makes one that follows.
class PointTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return m_draft.has_value(); }
    std::string hint() const override;
    Figure overlay() const override { return landingMark(m_landing); }

protected:
    void reset() override;

private:
    void moveOld(const Pointer& pointer);

    std::optional<Edit> m_draft;     ///< Its selection is the point.
    std::optional<Vec2> m_restingAt; ///< Where an old point was pressed, until the mouse moves off.
    bool m_isNew = false;
    std::optional<Anchor> m_landing;
};

} // namespace chalkline
