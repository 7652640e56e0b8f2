#pragma once

#include <QMenu>

namespace chalkline {

class Prompts;

class HelpMenu : public QMenu {
    Q_OBJECT

public:
    HelpMenu(Prompts& prompts, QWidget* window);
};

} // namespace chalkline
