#pragma once

#include "core/session/view_options.h"

#include <array>
#include <functional>

/// The view options as menus offer them. In a label, "&" comes before its key.
namespace chalkline {

inline constexpr std::array gridSteps{1.0, 0.5, 0.1};

struct OptionSwitch {
    std::string label;
    /// Turning one of several choices off leaves it chosen.
    std::function<void(ViewOptions&, bool isOn)> set;

    bool isOn(const ViewOptions& options) const;
};

struct OptionGroup {
    std::string title; ///< Of a submenu. If it is empty, the switches stand in the menu itself.
    std::vector<OptionSwitch> switches;
};

struct OptionList {
    std::string title;
    std::vector<OptionGroup> groups;
};

OptionList constructionOptions();
OptionList notationOptions();
OptionList snapOptions();

} // namespace chalkline
