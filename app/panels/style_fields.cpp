#include "app/panels/style_fields.h"

#include "app/panels/object_menus.h"
#include "app/widgets/buttons.h"
#include "core/session/editing.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

#include <utility>

namespace chalkline {

StyleFields::StyleFields(Document& document)
    : m_document(document), m_pin(makeChip(tr("Pin"), tr("Write its value on the canvas"))),
      m_caption(
          addField("caption", tr("Caption"),
                   tr("Stands in for the name. F_1 has a subscript, and {|F|} shows a value."),
                   &Style::caption)),
      m_unit(addField("unit", tr("Unit"), tr("With a unit, such as N, the label gives its size."),
                      &Style::unit)) {
    auto* chips = new QHBoxLayout;
    const auto addChip = [&](const QString& text, const QString& toolTip, QMenu* menu) {
        QToolButton* chip = makeChip(text, toolTip);
        chip->setPopupMode(QToolButton::InstantPopup);
        chip->setMenu(menu);
        chips->addWidget(chip);
    };
    addChip(tr("Build"), tr("Make something from the selected objects"),
            makeBuildMenu(document, this));
    addChip(tr("Style"), tr("Dashes, width, label, marks and trace"),
            new StyleMenu(document, this));
    chips->addWidget(m_pin);
    chips->addStretch();
    m_pin->setObjectName("pin");
    m_pin->setCheckable(true);
    connect(m_pin, &QToolButton::clicked, this,
            [this](bool isOn) { Editing(m_document).setPinned(isOn); });

    auto* words = new QHBoxLayout;
    words->addWidget(m_caption, 5);
    words->addWidget(m_unit, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(chips);
    column->addLayout(words);
}

QLineEdit* StyleFields::addField(const char* name, const QString& title, const QString& toolTip,
                                 std::string Style::*part) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setToolTip(toolTip);
    connect(field, &QLineEdit::editingFinished, this, [this, field, part] {
        if (!m_id || !field->isModified())
            return;
        field->setModified(false);
        const std::string text = field->text().trimmed().toStdString();
        Editing(m_document)
            .change(*m_id, tr("Change the caption").toStdString(),
                    [&](Object& object) { object.style.*part = text; });
    });
    return field;
}

void StyleFields::display(const std::vector<ObjectPtr>& selected) {
    const Object* only = selected.size() == 1 && typeOf(*selected[0]) ? selected[0].get() : nullptr;
    setVisible(only || selected.size() > 1);
    m_pin->setChecked(isSelectionPinned(m_document));
    m_caption->setVisible(only != nullptr);
    m_unit->setVisible(only != nullptr);
    const auto shown = std::exchange(m_id, only ? std::optional(only->id) : std::nullopt);
    if (!only)
        return;
    for (const auto& [field, text] :
         {std::pair(m_caption, only->style.caption), std::pair(m_unit, only->style.unit)})
        if (shown != m_id || !field->isModified()) // An animation must not wipe what is half typed.
            field->setText(QString::fromStdString(text));
}

} // namespace chalkline
