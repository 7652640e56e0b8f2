#pragma once

#include "core/session/view.h"

#include <QGraphicsItem>

namespace chalkline {

/// Shows a picture, in the view's own pixels. It takes no input and owns nothing of the scene.
class PictureItem : public QGraphicsItem {
public:
    explicit PictureItem(double depth);

    /// A layer with no picture shows nothing.
    void display(const ViewLayer& layer);

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// Weak, so that the stage can reuse one picture's memory for the next, as it goes.
    std::weak_ptr<const Picture> m_picture;
    std::uint64_t m_revision = 0;
    QRectF m_bounds;
};

} // namespace chalkline
