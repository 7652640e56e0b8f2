#include "app/canvas/picture_item.h"

#include "app/export/picture_painter.h"
#include <utility>

namespace chalkline {

PictureItem::PictureItem(double depth) {
    setZValue(depth);
    setAcceptedMouseButtons(Qt::NoButton);
}

void PictureItem::display(const ViewLayer& layer) {
    if (std::exchange(m_revision, layer.revision) == layer.revision)
        return;
    prepareGeometryChange();
    m_picture = layer.picture;
    m_bounds = toQRect(layer.ink).toAlignedRect();
    setCacheMode(layer.isIntricate ? DeviceCoordinateCache : NoCache);
    update();
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                        QWidget* /*widget*/) {
    if (const auto picture = m_picture.lock())
        paintPicture(*painter, *picture);
}

} // namespace chalkline
