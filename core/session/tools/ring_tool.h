#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// Draws a polygon, or a hole in one, a click for each vertex. A polygon with a vertex on a point
/// follows its corners.
class RingTool : public Tool {
public:
    RingTool(Document& document, ToolHost& host, RingRole role)
        : Tool(document, host), m_role(role) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void confirm() override;
    void stepBack() override;
    bool isBusy() const override { return !m_ring.empty(); }
    std::string hint() const override;
    Figure overlay() const override;

protected:
    void reset() override;

private:
    Anchor landingAt(const Pointer& pointer) const;
    void cutHole();

    RingRole m_role;
    Ring m_ring;
    std::vector<Anchor> m_anchors; ///< One for each vertex.
    std::optional<Anchor> m_landing;
};

} // namespace chalkline
