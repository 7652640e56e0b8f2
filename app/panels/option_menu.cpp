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

OptionMenu::OptionMenu(Document& document, const OptionList& list, QWidget* parent)
    : OptionMenu(document, QString::fromStdString(list.title), parent) {
    for (const OptionGroup& group : list.groups) {
        addSeparator();
        OptionMenu* menu =
            group.title.empty() ? this : addOptionMenu(QString::fromStdString(group.title));
        for (const OptionSwitch& option : group.switches)
            menu->addSwitch(
                QString::fromStdString(option.label),
                [&document, option] { return option.isOn(document.options()); },
                [&document, option](bool isOn) {
                    document.adjustOptions(
                        [&](ViewOptions& options) { option.set(options, isOn); });
                });
    }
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
