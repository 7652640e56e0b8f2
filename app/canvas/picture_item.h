#pragma once

#include "core/drawing/picture.h"

#include <QGraphicsItem>

namespace chalkline {

/// Shows a picture, in the view's own pixels. It takes no input and owns nothing of the scene.
class PictureItem : public QGraphicsItem {
public:
    explicit PictureItem(double depth);

    void setPicture(Picture picture);
    const Picture& picture() const { return m_picture; }

    QRectF boundingRect() const override { return m_bounds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    Picture m_picture;
    QRectF m_bounds;
};

} // namespace chalkline
