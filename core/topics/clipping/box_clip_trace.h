#pragma once

#include "core/analysis/exact_subjects.h"
#include "core/geometry/vector_math.h"
#include "core/teaching/steps/listed.h"
#include "core/teaching/steps/watched_trace.h"
#include "core/topics/clipping/clippers.h"

namespace chalkline {

inline constexpr Ink keptInk = Ink::Blue;

/// The box round the polygon. `all` holds the segment too.
ClipBox clipBoxOf(const Object& polygon, const Box& all);

/// What the methods for a segment share: the box, and how a piece is drawn and given.
template <class Moment>
class BoxClipTrace : public WatchedTrace<Moment> {
protected:
    BoxClipTrace(const Subject& subject, std::initializer_list<const char*> variables)
        : WatchedTrace<Moment>(subject, variables),
          m_segment(std::get<RealSegment>(quantityOf(*subject.objects[0]).value())),
          m_box(clipBoxOf(*subject.objects[1], this->m_frame)),
          m_bounds(boundsOf(subject.objects[1]->shape)) {}

    void finish(ClippedSegment clipped) {
        m_clipped = std::move(clipped);
        const RealSegment& kept = m_clipped.last;
        this->m_outcome.reason = trCounted("{0} division", "{0} divisions", m_clipped.divisions);
        this->m_outcome.work.divisions = m_clipped.divisions;
        if (!m_clipped.isKept)
            return this->conclude({}, tr("Nothing is left"), Ink::Vermilion);
        this->conclude(json::list(std::array{rounded(kept.from), rounded(kept.to)}, json::pair),
                       sentence(tr("{0} to {1}"), this->text(kept.from), this->text(kept.to)),
                       keptInk);
    }

    /// "x = 2".
    std::string sideText(BoxSide side) const {
        return (isUpright(side) ? "x " : "y ") + this->related(m_box.levelOf(side));
    }

    Figure boxFigure() const {
        Figure figure;
        for (const BoxSide side : allBoxSides)
            figure.add(sideMark(side, {Ink::Muted, Weight::Hairline, Dash::Dashed}));
        figure.add(sketch::area(cornersOf(m_bounds), this->inkOf(1), 0,
                                Stroke{this->inkOf(1), Weight::Thin}));
        return figure;
    }

    mark::Guide sideMark(BoxSide side, Stroke stroke) const {
        const double level = m_box.levelOf(side).toDouble();
        return {{level, level},
                isUpright(side) ? Vec2{0, 1} : Vec2{1, 0},
                mark::Guide::Extent::BothWays,
                stroke};
    }

    static void addPiece(Figure& figure, Vec2 from, Vec2 to, Ink ink = keptInk) {
        figure.add(mark::Line{{from, to}, {ink, Weight::Bold}});
        for (const Vec2 end : {from, to})
            figure.add(mark::Dot{end, ink, mark::Dot::Look::Solid, 5});
    }

    static void nameEnds(Figure& figure, const RealSegment& piece, std::string start,
                         std::string end, Ink ink) {
        const Vec2 a = rounded(piece.from);
        const Vec2 b = rounded(piece.to);
        figure.add(Label{a, std::move(start), ink, unitOr(a - b, {-1, 0})});
        figure.add(Label{b, std::move(end), ink, unitOr(b - a, {1, 0})});
    }

    Figure closingFigure() const override {
        Figure figure = boxFigure();
        if (m_clipped.isKept)
            addPiece(figure, rounded(m_clipped.last.from), rounded(m_clipped.last.to));
        return figure;
    }

    RealSegment m_segment;
    ClipBox m_box;
    Box m_bounds;
    ClippedSegment m_clipped;
};

/// Their steps name stages of the listings.
std::unique_ptr<Trace> outcodeTrace(const Subject& subject);
std::unique_ptr<Trace> intervalTrace(const Subject& subject);
std::unique_ptr<Trace> clampTrace(const Subject& subject);

} // namespace chalkline
