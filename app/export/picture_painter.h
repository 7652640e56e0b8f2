#pragma once

#include "core/drawing/layout.h"

#include <QColor>
#include <QRectF>

class QImage;
class QPainter;

namespace chalkline {

/// Draws a picture with its top left corner at the painter's origin.
/// For `Vectors` it takes no short cuts: each line is one path, and each word is written once.
/// It leaves the painter with another pen and brush, and does not turn anti-aliasing on.
void paintElements(QPainter& painter, std::span<const Element> elements, Medium medium);

void paintPicture(QPainter& painter, const Picture& picture, Medium medium = Medium::Pixels);

QColor toQColor(Rgba colour);
QImage toQImage(const page::Mask& mask);

inline QPointF toQPoint(Vec2 p) {
    return {p.x, p.y};
}

inline QRectF toQRect(const Box& box) {
    return box.isEmpty() ? QRectF() : QRectF(toQPoint(box.min), toQPoint(box.max));
}

} // namespace chalkline
