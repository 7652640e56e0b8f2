#include "app/canvas/picture_item.h"

#include "app/export/picture_painter.h"

namespace chalkline {

namespace {

/// Whether a picture takes longer to draw than a pixmap of it takes to copy.
bool isWorthCaching(const Picture& picture) {
    constexpr std::size_t leastPoints = 40;
    constexpr std::size_t pointsPerElement = 2;
    std::size_t points = 0;
    for (const Element& element : picture.elements) {
        points += pointsPerElement;
        if (const auto* lines = std::get_if<page::Lines>(&element))
            for (const auto& run : lines->runs)
                points += run.size();
        else if (const auto* area = std::get_if<page::Area>(&element))
            points += area->rings.size();
        else if (std::holds_alternative<page::Mask>(element))
            return true;
    }
    return points >= leastPoints;
}

} // namespace

PictureItem::PictureItem(double depth) {
    setZValue(depth);
    setAcceptedMouseButtons(Qt::NoButton);
}

void PictureItem::setPicture(Picture picture) {
    if (picture.elements.empty() && m_picture.elements.empty())
        return;
    prepareGeometryChange();
    m_picture = std::move(picture);
    const QRectF page(QPointF(), toQPoint(m_picture.size));
    m_bounds = (toQRect(inkBounds(m_picture).grown(2)) & page).toAlignedRect();
    setCacheMode(isWorthCaching(m_picture) ? DeviceCoordinateCache : NoCache);
    update();
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    paintPicture(*painter, m_picture);
}

} // namespace chalkline
