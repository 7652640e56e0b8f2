#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// A press places a ball, and dragging on aims it. For the goal, dragging on sets its radius; a
/// scene needs only one, so one that is there is moved.
class DiscTool : public Tool {
public:
    /// `kind` is Ball or Goal.
    DiscTool(Document& document, ToolHost& host, Kind kind) : Tool(document, host), m_kind(kind) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return m_centre.has_value(); }
    std::string hint() const override;
    Figure overlay() const override { return landingMark(m_landing); }

protected:
    void reset() override;

private:
    Edit editFor(Vec2 reach) const;

    Kind m_kind;
    std::optional<Vec2> m_centre;
    Vec2 m_pressedAt;
    std::optional<Snap> m_landing;
};

} // namespace chalkline
