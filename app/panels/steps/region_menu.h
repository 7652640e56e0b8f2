#pragma once

#include <QMenu>

namespace chalkline {

class Document;

/// Chooses the region map.
class RegionMenu : public QMenu {
    Q_OBJECT

public:
    RegionMenu(Document& document, QWidget* parent);
};

} // namespace chalkline
