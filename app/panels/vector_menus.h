#pragma once

#include "app/panels/option_menu.h"

/// Menus that both the Vectors panel and the View menu offer.
namespace chalkline {

OptionMenu* makeConstructionsMenu(Document& document, QWidget* parent);
OptionMenu* makeNotationMenu(Document& document, QWidget* parent);

} // namespace chalkline
