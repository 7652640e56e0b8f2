#pragma once

#include "core/session/tools/tool.h"

namespace chalkline {

/// Draws a segment, a line, a circle or an angle through points, by a click for each or by a drag
/// between two. It uses the points that are there, and makes those that are not.
class FigureTool : public Tool {
public:
    struct Recipe {
        std::string_view function;
        std::vector<std::string> prompts; ///< One for each point.
    };

    FigureTool(Document& document, ToolHost& host, Recipe recipe)
        : Tool(document, host), m_recipe(std::move(recipe)) {}

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void stepBack() override;
    bool isBusy() const override { return !m_points.empty(); }
    std::string hint() const override;
    Figure overlay() const override;

protected:
    void reset() override;

private:
    bool isLandingNew() const;
    void takeLanding();

    Recipe m_recipe;
    std::vector<Anchor> m_points;
    std::optional<Vec2> m_pressedAt; ///< Unsnapped, until the button comes up.
    std::optional<Anchor> m_landing;
};

} // namespace chalkline
