#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// Draws a segment by one drag, or a chain by a click for each joint.
class WallTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void confirm() override;
    void stepBack() override;
    bool isBusy() const override { return !m_points.empty(); }
    std::string hint() const override;
    Figure overlay() const override { return landingMark(m_landing); }

protected:
    void reset() override;

private:
    Anchor landingAt(const Pointer& pointer) const;
    Edit editThrough(const std::vector<Anchor>& joints) const;
    bool showUpTo(const Anchor& end);
    bool isBudgetSpent() const;

    std::vector<Anchor> m_points;
    std::optional<Vec2> m_firstPress; ///< Unsnapped, until the button comes up.
    std::optional<Anchor> m_landing;
};

/// Draws terrain in one stroke, which is simplified as it grows.
class FreehandTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return !m_stroke.empty(); }
    std::string hint() const override;
    Figure overlay() const override { return {}; }

protected:
    void reset() override { m_stroke.clear(); }

private:
    std::vector<Vec2> m_stroke;
};

} // namespace chalkline
