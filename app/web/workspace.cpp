#include "app/web/workspace.h"

#include "core/scene/challenge.h"

namespace chalkline::web {

namespace {

/// As the style sheet lays them out, in the top right corner.
Box roomForSliders(std::size_t count, Vec2 pageSize) {
    constexpr double width = 280;
    constexpr double rowHeight = 32;
    return count == 0 ? Box()
                      : Box{{pageSize.x - width, 0},
                            {pageSize.x, 16 + rowHeight * static_cast<double>(count)}};
}

} // namespace

Workspace::Workspace(LiveContent made, Browser& host)
    : content(std::move(made)), browser(host),
      session({.metrics = host, .roomFor = [this](const std::vector<SliderView>& sliders) {
                   return roomForSliders(sliders.size(), session.viewport().camera().size);
               }}) {
    document.notice.listen([this](const std::string& text) { news = {text, Tone::Problem}; });
    document.done.listen([this](const std::string& text) { news = {text, Tone::Right}; });
    document.changed.listen([this](Changes changes) {
        if (changes & Change::Scene)
            news = {};
        if (!(changes & Change::Replaced))
            return;
        inputLine.forgetPreview();
        lineFeedback = {};
        pageForm.reset();
        if (!hasTool(session.toolId()))
            session.setTool(session.restingTool());
    });
}

bool Workspace::hasTool(ToolId tool) const {
    const auto ability = abilityFor(tool);
    if (tool == ToolId::Wall && lockedGoalOf(document.scene()))
        return true;
    return !ability || (has(*ability) && !document.practice().exercise());
}

bool Workspace::canDraw() const {
    const std::vector<ToolInfo> tools = allTools();
    return has(Ability::Input) ||
           std::any_of(tools.begin(), tools.end(), [this](const ToolInfo& tool) {
               return abilityFor(tool.id) && hasTool(tool.id);
           });
}

bool Workspace::isAboutYAxis() const {
    const LessonPage* page = document.lesson().page();
    return page && page->task.check.find("yDown") != std::string::npos;
}

bool Workspace::hasInputLine() const {
    const LessonPage* page = document.lesson().page();
    const bool isAsking = page && page->ask && page->task.text.empty() && !isAuthoring();
    return has(Ability::Input) && !document.practice().exercise() && !isAsking;
}

} // namespace chalkline::web
