#include "app/panels/steps/region_menu.h"

#include "core/session/document.h"

namespace chalkline {

RegionMenu::RegionMenu(Document& document, QWidget* parent) : QMenu(tr("&Region map"), parent) {
    const std::array entries{std::pair(RegionMap::Off, tr("N&o map")),
                             std::pair(RegionMap::Crossing, tr("By &crossing number")),
                             std::pair(RegionMap::Winding, tr("By &winding number")),
                             std::pair(RegionMap::Convex, tr("By the conve&x test")),
                             std::pair(RegionMap::Disagreement, tr("Where they &disagree"))};
    for (const auto& entry : entries) {
        const RegionMap map = entry.first;
        QAction* action = addAction(entry.second, this, [&document, map] {
            document.adjustOptions([map](ViewOptions& options) { options.regionMap = map; });
        });
        action->setCheckable(true);
        connect(this, &QMenu::aboutToShow, action, [&document, action, map] {
            action->setChecked(document.options().regionMap == map);
            action->setEnabled(document.focus().polygon != nullptr);
        });
    }
}

} // namespace chalkline
