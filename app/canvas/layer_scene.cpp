#include "app/canvas/layer_scene.h"

#include "app/canvas/picture_item.h"

#include <QPixmapCache>

namespace chalkline {

LayerScene::LayerScene(QObject* parent) : QGraphicsScene(parent) {
    constexpr int itemCacheKilobytes = 96 * 1024; // A few whole views at a pixel ratio of 2.
    QPixmapCache::setCacheLimit(itemCacheKilobytes);
    setItemIndexMethod(NoIndex);
}

// Both are in order of depth, so one pass pairs them up. Removing an item is slow in a large scene,
// and layers come and go as they leave the view, so an item whose layer has gone is only emptied.
void LayerScene::display(const ViewLayers& layers) {
    auto item = m_items.begin();
    for (const auto& [depth, layer] : layers) {
        for (; item != m_items.end() && item->first < depth; ++item)
            item->second->display({});
        if (item == m_items.end() || item->first != depth) {
            item = m_items.emplace_hint(item, depth, new PictureItem(depth));
            addItem(item->second);
        }
        (item++)->second->display(layer);
    }
    for (; item != m_items.end(); ++item)
        item->second->display({});
}

void LayerScene::forgetAll() {
    m_items.clear();
    clear();
}

} // namespace chalkline
