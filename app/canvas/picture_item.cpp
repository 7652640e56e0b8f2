#include "app/canvas/picture_item.h"

#include "app/export/picture_painter.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace chalkline {

PictureItem::PictureItem(double depth) {
    setZValue(depth);
    setAcceptedMouseButtons(Qt::NoButton);
    setFlag(ItemUsesExtendedStyleOption);
}

void PictureItem::display(ViewLayers::const_iterator first, ViewLayers::const_iterator last) {
    const bool isCached = first != last && first->second.isIntricate;
    std::vector<Shown> layers;
    layers.reserve(m_layers.size());
    Box changed;
    Box whole;
    auto old = m_layers.begin();
    for (; first != last; ++first) {
        const auto& [depth, layer] = *first;
        for (; old != m_layers.end() && old->depth <= depth && old->revision != layer.revision;
             ++old)
            changed.include(old->ink);
        if (old != m_layers.end() && old->revision == layer.revision) {
            layers.push_back(std::move(*old++));
        } else {
            layers.push_back({depth, layer.revision, layer.ink, layer.picture});
            changed.include(layer.ink);
        }
        whole.include(layer.ink);
    }
    for (; old != m_layers.end(); ++old)
        changed.include(old->ink);
    m_layers = std::move(layers);
    if (changed.isEmpty())
        return;

    // New bounds have all of the item painted again, so they shrink only to keep a cache small.
    const QRectF needed = whole.isEmpty() ? QRect() : toQRect(whole).toAlignedRect();
    if (const QRectF bounds = isCached || needed.isEmpty() ? needed : m_bounds | needed;
        bounds != m_bounds) {
        prepareGeometryChange();
        m_bounds = bounds;
    }
    setCacheMode(isCached ? DeviceCoordinateCache : NoCache);
    update(isCached ? QRect() : toQRect(changed).toAlignedRect());
}

void PictureItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option,
                        QWidget* /*widget*/) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    for (const Shown& layer : m_layers)
        if (option->exposedRect.intersects(toQRect(layer.ink)))
            if (const auto picture = layer.picture.lock())
                paintElements(*painter, picture->elements, Medium::Pixels);
    painter->restore();
}

} // namespace chalkline
