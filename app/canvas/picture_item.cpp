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

void PictureItem::display(const ViewLayer& layer) {
    if (layer.revision == m_layer.revision)
        return;
    prepareGeometryChange();
    m_layer = layer;
    m_bounds = {};
    if (const auto& picture = layer.picture)
        m_bounds =
            (toQRect(inkBounds(*picture).grown(2)) & QRectF(QPointF(), toQPoint(picture->size)))
                .toAlignedRect();
    setCacheMode(layer.picture && isWorthCaching(*layer.picture) ? DeviceCoordinateCache : NoCache);
    update();
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    if (m_layer.picture)
        paintPicture(*painter, *m_layer.picture);
}

} // namespace chalkline
