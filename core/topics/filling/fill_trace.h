#pragma once

#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/filling/filling.h"

namespace chalkline {

/// The polygon, measured in cells.
CellPolygon inCells(const Object& object, double cellSize);
/// Says why it has too many cells to fill, if it has.
std::optional<std::string> pastCellLimit(const Object& polygon, double cellSize);

/// What the methods share: the cells, and how they are drawn and given.
template <class Moment>
class FillTrace : public WatchedTrace<Moment> {
protected:
    FillTrace(const Subject& subject, std::initializer_list<const char*> variables)
        : WatchedTrace<Moment>(subject, variables), m_cellSize(subject.scene.settings.cellSize),
          m_polygon(inCells(*subject.objects[0], m_cellSize)) {
        this->m_frame = this->m_frame.grown(m_cellSize / 2);
    }

    void finish(const Filling& filling) {
        m_cells = cellsIn(filling.spans);
        this->m_outcome.answer = m_cells;
        this->m_outcome.verdict = trCounted("{0} cell", "{0} cells", m_cells.size());
        this->m_outcome.ink = Ink::Blue;
    }

    mark::Cells cellsMark(std::vector<Cell> cells, Ink ink = Ink::Sky, double opacity = 0.4) const {
        return {std::move(cells), m_cellSize, ink, opacity};
    }

    Step closing() const override {
        return {stage::Done, trCounted("{1} fills {0} cell, and shares none with a neighbour.",
                                       "{1} fills {0} cells, and shares none with a neighbour.",
                                       m_cells.size(), this->name(0))};
    }
    Figure closingFigure() const override { return {{cellsMark(m_cells)}}; }

    double m_cellSize;
    CellPolygon m_polygon;
    std::vector<Cell> m_cells;
};

/// Their steps name stages of the listings.
std::unique_ptr<Trace> scanlineTrace(const Subject& subject);
std::unique_ptr<Trace> inclusiveTrace(const Subject& subject);
std::unique_ptr<Trace> edgeFunctionTrace(const Subject& subject);

} // namespace chalkline
