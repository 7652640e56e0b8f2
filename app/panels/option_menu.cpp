#include "app/panels/option_menu.h"

#include "app/widgets/listening.h"

namespace chalkline {

OptionMenu::OptionMenu(Document& document, const QString& title, QWidget* parent)
    : QMenu(title, parent), m_document(document) {
    listen(document.changed, this, [this](Changes changes) {
        if (changes & (Change::Options | Change::History))
            refresh();
    });
}

QAction* OptionMenu::addSwitch(const QString& text, std::function<bool()> isOn,
                               const std::function<void(bool)>& set) {
    QAction* action = addAction(text);
    action->setCheckable(true);
    action->setChecked(isOn());
    connect(action, &QAction::triggered, this, [this, set](bool isChecked) {
        set(isChecked);
        refresh();
    });
    m_switches.emplace_back(action, std::move(isOn));
    return action;
}

OptionMenu* OptionMenu::addOptionMenu(const QString& title) {
    auto* menu = new OptionMenu(m_document, title, this);
    addMenu(menu);
    return menu;
}

void OptionMenu::refresh() {
    for (const auto& [action, isOn] : m_switches)
        action->setChecked(isOn());
}

} // namespace chalkline
