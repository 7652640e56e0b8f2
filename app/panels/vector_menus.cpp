#include "app/panels/vector_menus.h"

#include "core/numbers/sentence.h"

namespace chalkline {

OptionMenu* makeConstructionsMenu(Document& document, QWidget* parent) {
    auto* menu = new OptionMenu(document, OptionMenu::tr("&Constructions"), parent);
    const auto addFlag = [](OptionMenu* to, const QString& text, bool Annotations::*flag) {
        to->addFlag(
            text, [flag](auto& options) -> auto& { return options.annotations.*flag; });
    };

    OptionMenu* components = menu->addOptionMenu(OptionMenu::tr("&Components"));
    const auto style = [](auto& options) -> auto& {
        return options.annotations.components;
    };
    components->addChoice(OptionMenu::tr("&No components"), style, ComponentStyle::Off);
    components->addChoice(OptionMenu::tr("As a &triangle"), style, ComponentStyle::Triangle);
    components->addChoice(OptionMenu::tr("&From the tail"), style, ComponentStyle::FromTail);
    components->addChoice(OptionMenu::tr("On the &axes"), style, ComponentStyle::OnAxes);
    addFlag(menu, OptionMenu::tr("&Unit circle"), &Annotations::unitCircle);
    addFlag(menu, OptionMenu::tr("&Normals"), &Annotations::normals);
    addFlag(menu, OptionMenu::tr("L&ine and sense"), &Annotations::lineOfAction);

    menu->addSeparator();
    const auto addSum = [&](const QString& text, SumStyle sumStyle) {
        menu->addSwitch(
            text,
            [&document, sumStyle] {
                return document.options().annotations.sum &&
                       document.options().annotations.sumStyle == sumStyle;
            },
            [&document, sumStyle](bool isOn) {
                document.adjustOptions([&](ViewOptions& options) {
                    options.annotations.sum = isOn;
                    options.annotations.sumStyle = sumStyle;
                });
            });
    };
    addSum(OptionMenu::tr("&Sum as a parallelogram"), SumStyle::Parallelogram);
    addSum(OptionMenu::tr("Sum &tip to tail"), SumStyle::TipToTail);
    addFlag(menu, OptionMenu::tr("Compare the sum's &lengths"), &Annotations::lengths);
    addFlag(menu, OptionMenu::tr("Di&fference"), &Annotations::difference);

    menu->addSeparator();
    addFlag(menu, OptionMenu::tr("&Angle"), &Annotations::angle);
    addFlag(menu, OptionMenu::tr("&Projection"), &Annotations::projection);
    addFlag(menu, OptionMenu::tr("&Dot product as a shadow"), &Annotations::dotProduct);
    addFlag(menu, OptionMenu::tr("Cr&oss product as an area"), &Annotations::crossProduct);
    addFlag(menu, OptionMenu::tr("&Reflection off a wall"), &Annotations::reflection);
    return menu;
}

OptionMenu* makeNotationMenu(Document& document, QWidget* parent) {
    auto* menu = new OptionMenu(document, OptionMenu::tr("&Notation"), parent);
    const auto form = [](auto& options) -> auto& {
        return options.notation.vectorForm;
    };
    menu->addChoice(OptionMenu::tr("(&x, y)"), form, VectorForm::Pair);
    menu->addChoice(OptionMenu::tr("&Column"), form, VectorForm::Column);
    menu->addChoice(OptionMenu::tr("x&i + yj"), form, VectorForm::Basis);
    menu->addChoice(OptionMenu::tr("&Length and direction"), form, VectorForm::Polar);

    menu->addSeparator();
    const auto names = [](auto& options) -> auto& {
        return options.notation.vectorNames;
    };
    menu->addChoice(OptionMenu::tr("&Plain names for vectors"), names, VectorNames::Plain);
    menu->addChoice(OptionMenu::tr("Names under an &arrow"), names, VectorNames::Arrow);
    menu->addChoice(OptionMenu::tr("Names in b&old"), names, VectorNames::Bold);

    // One choice may set two parts of the notation.
    const auto addChoice = [&document](OptionMenu* to, const QString& text,
                                       const std::function<void(Notation&)>& choose) {
        const auto isChosen = [&document, choose] {
            Notation chosen = document.options().notation;
            choose(chosen);
            return chosen == document.options().notation;
        };
        to->addSwitch(text, isChosen, [&document, choose](bool) {
            document.adjustOptions([&](ViewOptions& options) { choose(options.notation); });
        });
    };
    const auto addDirections = [&](const QString& text, bool areSigned, bool areBearings) {
        addChoice(menu, text, [=](Notation& notation) {
            notation.hasSignedDirections = areSigned;
            notation.hasBearings = areBearings;
        });
    };
    menu->addSeparator();
    addDirections(OptionMenu::tr("Directions from 0° to 360°"), false, false);
    addDirections(OptionMenu::tr("Directions from −180° to 180°"), true, false);
    addDirections(OptionMenu::tr("Directions as &bearings"), false, true);

    menu->addSeparator();
    for (const bool countsFigures : {false, true}) {
        OptionMenu* counts =
            menu->addOptionMenu(countsFigures ? OptionMenu::tr("&Significant figures")
                                              : OptionMenu::tr("&Decimal places"));
        for (std::size_t count = 1; count <= mostDecimals; ++count)
            addChoice(counts,
                      QString::fromStdString(
                          countsFigures ? trCounted("&{0} figure", "&{0} figures", count)
                                        : trCounted("&{0} decimal", "&{0} decimals", count)),
                      [=](Notation& notation) {
                          notation.countsFigures = countsFigures;
                          notation.decimals = static_cast<int>(count);
                      });
    }
    menu->addFlag(
        OptionMenu::tr("Decimals onl&y: no fractions or roots"),
        [](auto& options) -> auto& { return options.notation.isDecimalOnly; });
    return menu;
}

} // namespace chalkline
