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
        return options.vectorForm;
    };
    menu->addChoice(OptionMenu::tr("(&x, y)"), form, VectorForm::Pair);
    menu->addChoice(OptionMenu::tr("&Column"), form, VectorForm::Column);
    menu->addChoice(OptionMenu::tr("x&i + yj"), form, VectorForm::Basis);
    menu->addChoice(OptionMenu::tr("&Length and direction"), form, VectorForm::Polar);

    menu->addSeparator();
    const auto range = [](auto& options) -> auto& {
        return options.hasSignedDirections;
    };
    menu->addChoice(OptionMenu::tr("Directions from 0° to 360°"), range, false);
    menu->addChoice(OptionMenu::tr("Directions from −180° to 180°"), range, true);

    menu->addSeparator();
    const auto decimals = [](auto& options) -> auto& {
        return options.decimals;
    };
    for (int count = 1; count <= mostDecimals; ++count)
        menu->addChoice(QString::fromStdString(trCounted("&{0} decimal", "&{0} decimals",
                                                         static_cast<std::size_t>(count))),
                        decimals, count);
    return menu;
}

} // namespace chalkline
