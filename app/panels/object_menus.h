#pragma once

#include "core/session/document.h"

#include <QMenu>

/// Menus about the selected objects, which the Edit menu, a right click and the inspector share.
namespace chalkline {

/// Adds what can be built from them, taken in the order in which they were selected.
void addOffers(QMenu& menu, Document& document);

/// These two fill themselves as they open.
QMenu* makeBuildMenu(Document& document, QWidget* parent);

class StyleMenu : public QMenu {
    Q_OBJECT

public:
    StyleMenu(Document& document, QWidget* parent);

signals:
    void colourRequested();
};

/// Whether all of them have their values written on the canvas.
bool isSelectionPinned(const Document& document);

} // namespace chalkline
