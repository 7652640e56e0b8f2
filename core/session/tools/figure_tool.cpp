#include "core/session/tools/figure_tool.h"

#include "core/numbers/sentence.h"
#include "core/session/editing.h"
#include "core/text/words.h"

#include <algorithm>
#include <utility>

namespace chalkline {

bool FigureTool::isLandingNew() const {
    return std::none_of(m_points.begin(), m_points.end(),
                        [this](const Anchor& point) { return point.at == m_landing->at; });
}

void FigureTool::press(const Pointer& pointer) {
    move(pointer);
    m_pressedAt = pointer.at;
    takeLanding();
}

void FigureTool::move(const Pointer& pointer) {
    m_landing = anchored(pointer, Anchor::On::Path,
                         isBusy() ? std::optional(m_points.back().at) : std::nullopt);
    if (!isBusy())
        return;
    std::vector<Anchor> points = m_points;
    if (isLandingNew())
        points.push_back(*m_landing);
    const bool isWhole = points.size() == m_recipe.prompts.size();
    if (auto edit = Editing(document()).building(isWhole ? m_recipe.function : "", points))
        document().preview(std::move(edit->scene), edit->selection);
}

void FigureTool::release(const Pointer& pointer) {
    const auto pressedAt = std::exchange(m_pressedAt, std::nullopt);
    if (!isBusy() || !pressedAt || pointer.pixelsFrom(*pressedAt) < dragThresholdPixels)
        return;
    move(pointer);
    takeLanding();
}

void FigureTool::takeLanding() {
    if (isLandingNew())
        m_points.push_back(*m_landing);
    if (m_points.size() < m_recipe.prompts.size())
        return;
    auto edit = Editing(document()).building(m_recipe.function, m_points);
    cancel();
    if (edit)
        document().commit(std::move(*edit));
}

void FigureTool::stepBack() {
    m_points.pop_back();
    document().cancelPreview();
}

void FigureTool::reset() {
    m_points.clear();
    m_pressedAt.reset();
    m_landing.reset();
}

std::string FigureTool::hint() const {
    const std::string& prompt = m_recipe.prompts.at(m_points.size());
    if (m_landing && m_landing->isAttached())
        return sentence(tr("{0} Hold Alt or Ctrl for a free point here."), prompt);
    return sentence(isBusy() ? tr("{0} Esc cancels.") : tr("{0} Esc goes back to Select."), prompt);
}

Figure FigureTool::overlay() const {
    Figure figure = landingMark(m_landing);
    for (const Anchor& point : m_points)
        figure.add(mark::Dot{point.at, Ink::Blue, mark::Dot::Look::Halo, 10});
    return figure;
}

} // namespace chalkline
