#pragma once

#include "core/analysis/ray_excerpt.h"
#include "core/teaching/ray_grids.h"
#include "core/topics/findings.h"

#include <memory>

namespace chalkline {

class RayFindings : public Findings {
public:
    /// `cells` are all of the ray's, if they are known already.
    RayFindings(const Inquiry& inquiry, std::vector<ObjectPtr> objects,
                std::shared_ptr<const RayCells> cells = nullptr)
        : Findings(inquiry, std::move(objects)), m_cells(std::move(cells)) {}

    /// As much as a panel can show, which is cheap however long the ray is.
    struct Visible {
        Visible(const Object& ray, const RayCourse& course, const Object* target, double cellSize);
        Visible(const Visible&) = delete;
        Visible& operator=(const Visible&) = delete;

        RayExcerpt excerpt;
        RayCells differing;
        RayHits hits;
        RayGrids grids; ///< Refers to the others.
    };
    const Visible& visible() const { return *sharedVisible(); }

    /// Every cell, as the report lists them.
    const std::shared_ptr<const RayCells>& allCells() const;
    RayHits allHits() const;

    std::string heading() const override;
    /// One for each method: the number of cells, and its hit as the reason.
    std::vector<ResultCard> cards() const override;
    /// The true hit, and how the methods differ.
    Summary summary() const override;
    std::vector<Headline> headlines() const override;
    Figure marks() const override;
    Readings readings() const override;

    Passage passage() const override;
    json::Value fields() const override;
    std::vector<SheetRow> sheetRows() const override;

private:
    const Ray& ray() const { return *object(0).as<Ray>(); }
    const Polygon* target() const { return has(1) ? object(1).as<Polygon>() : nullptr; }
    double cellSize() const { return inquiry().scene.settings.cellSize; }
    Box view() const;
    const std::shared_ptr<const Visible>& sharedVisible() const;

    mutable std::shared_ptr<const Visible> m_visible;
    mutable std::shared_ptr<const RayCells> m_cells;
};

} // namespace chalkline
