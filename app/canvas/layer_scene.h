#pragma once

#include "core/session/view.h"

#include <QGraphicsScene>

namespace chalkline {

class PictureItem;

/// A graphics scene whose items show a view's layers.
class LayerScene : public QGraphicsScene {
public:
    explicit LayerScene(QObject* parent);

    void display(const ViewLayers& layers);
    /// For when another scene is opened.
    void forgetAll();

private:
    std::map<double, PictureItem*> m_items; ///< By depth.
};

} // namespace chalkline
