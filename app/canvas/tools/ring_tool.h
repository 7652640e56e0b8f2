#pragma once

#include "app/canvas/tools/tool.h"

namespace chalkline {

/// Draws a polygon, or a hole in one, a click for each vertex.
class RingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RingTool)

public:
    RingTool(Document& document, ToolHost& host, RingRole role)
        : Tool(document, host), m_role(role) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void confirm() override;
    void stepBack() override;
    bool isBusy() const override { return !m_ring.empty(); }
    QString hint() const override;
    Figure overlay() const override;

protected:
    void reset() override;

private:
    Snap landingAt(const Pointer& pointer) const;
    void cutHole();

    RingRole m_role;
    Ring m_ring;
    std::optional<Snap> m_landing;
};

} // namespace chalkline
