#pragma once

#include "core/session/document.h"
#include "core/session/option_lists.h"

#include <QMenu>

#include <functional>

namespace chalkline {

/// A menu of view options, whose ticks follow the document.
class OptionMenu : public QMenu {
    Q_OBJECT

public:
    OptionMenu(Document& document, const QString& title, QWidget* parent);

    OptionMenu(Document& document, const OptionList& list, QWidget* parent);

    QAction* addSwitch(const QString& text, std::function<bool()> isOn,
                       const std::function<void(bool)>& set);

    /// One of several values of an option. `optionOf` takes the options and returns a reference to
    /// it.
    template <class OptionOf, class T>
    QAction* addChoice(const QString& text, OptionOf optionOf, T value) {
        return addSwitch(
            text, [this, optionOf, value] { return optionOf(m_document.options()) == value; },
            [this, optionOf, value](bool) {
                m_document.adjustOptions([&](ViewOptions& options) { optionOf(options) = value; });
            });
    }

    OptionMenu* addOptionMenu(const QString& title);

private:
    void refresh();

    Document& m_document;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_switches;
};

} // namespace chalkline
