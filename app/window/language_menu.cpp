#include "app/window/language_menu.h"

#include "app/files/language.h"
#include "app/window/prompts.h"

#include <QActionGroup>
#include <QSettings>

namespace chalkline {

LanguageMenu::LanguageMenu(QSettings& settings, Prompts& prompts, QWidget* window)
    : QMenu(tr("Lang&uage"), window) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& code) {
        QAction* entry = addAction(name, this, [this, &settings, &prompts, code] {
            settings.setValue(languageKey, code);
            if (prompts.askChoice(tr("The language changes when Chalkline next starts."),
                                  {tr("&Start it again now")}))
                emit restartRequested();
        });
        entry->setWhatsThis(code.isEmpty() ? code
                                           : QLocale::languageToString(QLocale(code).language()));
        entry->setCheckable(true);
        entry->setActionGroup(group);
        entry->setChecked(code.isEmpty() || code == settings.value(languageKey));
    };
    add(tr("As the &system has it"), {});
    for (const QString& code : shippedLanguages())
        add(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
}

} // namespace chalkline
