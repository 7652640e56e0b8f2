#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// Draws a vector or a ray, by one drag or by two clicks. An end that is put on a point follows it,
/// and so does a vector's tail on another's tip.
class ArrowTool : public Tool {
public:
    /// `kind` is Vector or Ray.
    ArrowTool(Document& document, ToolHost& host, Kind kind) : Tool(document, host), m_kind(kind) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool isBusy() const override { return m_start.has_value(); }
    std::string hint() const override;
    Figure overlay() const override { return landingMark(m_landing); }

protected:
    void reset() override;

private:
    Anchor landingAt(const Pointer& pointer) const;
    std::optional<Edit> editTo(const Anchor& end) const;

    Kind m_kind;
    std::optional<Anchor> m_start;
    ObjectPtr m_hangsFrom;            ///< The arrow at whose tip it starts.
    std::optional<Vec2> m_firstPress; ///< Unsnapped, until the button comes up.
    std::optional<Anchor> m_landing;
};

} // namespace chalkline
