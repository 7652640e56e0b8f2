#include "core/teaching/steps/cell_trace.h"

#include "core/teaching/object_figure.h"

namespace chalkline {

CellTrace::CellTrace(const Subject& subject)
    : m_rayName(briefName(*subject.objects[0])), m_cellSize(subject.scene.settings.cellSize),
      m_course(courseOf(*subject.objects[0]->as<Ray>(), subject.scene, subject.view)),
      m_from(CellGrid(m_cellSize).cellOf(m_course.aim.from)),
      m_to(CellGrid(m_cellSize).cellOf(m_course.aim.to)) {}

void CellTrace::conclude(std::vector<Cell> cells) {
    m_cells = cells;
    m_outcome.verdict = counted(cells.size(), "cell", "cells");
    m_outcome.work.cells = cells.size();
    m_outcome.answer = std::move(cells);
}

Step CellTrace::step(std::size_t index) const {
    if (index == 0)
        return opening();
    return index > m_cells.size() ? closing() : cellStep(index - 1);
}

Figure CellTrace::figure(std::size_t index, double progress) const {
    Figure figure;
    if (index == 0) {
        figure.add(mark::Cells{{m_cells.front(), m_cells.back()},
                               m_cellSize,
                               Ink::Sky,
                               1,
                               mark::Cells::Look::Outlined});
        return figure;
    }
    const auto done = static_cast<std::ptrdiff_t>(index - 1);
    figure.add(mark::Cells{{m_cells.begin(), m_cells.begin() + done}, m_cellSize, Ink::Sky, 0.36});
    if (index <= m_cells.size()) {
        figure.add(mark::Cells{{m_cells[index - 1]}, m_cellSize, Ink::Highlight, 0.45 * progress});
        addCellMarks(figure, index - 1, progress);
    }
    return figure;
}

Box CellTrace::frame(std::size_t index) const {
    const Cell current = m_cells[std::clamp<std::size_t>(index, 1, m_cells.size()) - 1];
    constexpr double cellsEitherSide = 2;
    return boundsOf(current, m_cellSize).grown(cellsEitherSide * m_cellSize);
}

std::string CellTrace::summary() const {
    return sentence("{0} covers {1}, ending in {2}.", m_rayName,
                    counted(m_cells.size(), "cell", "cells"), cellText(m_cells.back()));
}

mark::Line CellTrace::centreLine() const {
    return {{centre(m_from), centre(m_to)}, {Ink::Muted, Weight::Thin, Dash::Dashed}};
}

} // namespace chalkline
