#include "app/panels/formula_details.h"

#include "app/document/editing.h"
#include "app/panels/coordinate_model.h"
#include "app/panels/panel.h"
#include "core/formula/definition.h"
#include "core/numbers/number_text.h"
#include "core/teaching/object_text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace chalkline {

FormulaDetails::FormulaDetails(Document& document)
    : m_document(document), m_definition(new QLabel), m_edit(new QToolButton),
      m_start(new QComboBox), m_range(new QWidget) {
    m_definition->setObjectName("definition");
    m_definition->setTextFormat(Qt::PlainText);
    m_definition->setWordWrap(true);
    m_definition->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_edit->setProperty("chip", true);
    m_edit->setText(tr("Edit"));
    m_edit->setFocusPolicy(Qt::TabFocus);
    connect(m_edit, &QToolButton::clicked, this,
            [this] { emit editRequested(QString::fromStdString(definitionText(*m_object))); });

    m_start->setObjectName("start");
    m_start->setAccessibleName(tr("Where it starts"));
    m_start->setItemDelegate(new QStyledItemDelegate(this));
    m_start->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_start, &QComboBox::activated, this, [this](int row) {
        const std::string holder = m_start->itemData(row).toString().toStdString();
        Editing(m_document).change(m_object->id, tr("Attach"), [&](Object& object) {
            auto& formula = std::get<Formula>(object.shape);
            formula.tail = formula.worked.tail;
            formula.attachedTo = holder;
        });
    });

    auto* fields = new QGridLayout(m_range);
    fields->setContentsMargins({});
    const QStringList titles{tr("Value"), tr("Step"), tr("From"), tr("To")};
    for (int i = 0; i < FieldCount; ++i) {
        auto* field = m_fields.at(static_cast<std::size_t>(i)) = new QLineEdit;
        field->setObjectName("slider" + titles[i]);
        field->setAccessibleName(titles[i]);
        fields->addWidget(new QLabel(titles[i]), i / 2, i % 2 * 2);
        fields->addWidget(field, i / 2, i % 2 * 2 + 1);
        connect(field, &QLineEdit::editingFinished, this,
                [this, i] { takeField(static_cast<Field>(i)); });
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_definition, 0, 0);
    grid->addWidget(m_edit, 0, 1, Qt::AlignTop);
    grid->addWidget(m_start, 1, 0, 1, 2);
    grid->addWidget(m_range, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
}

void FormulaDetails::display(const ObjectPtr& object) {
    m_object = object;
    const auto* formula = object ? object->as<Formula>() : nullptr;
    const auto* slider = object ? object->as<Slider>() : nullptr;
    setVisible(formula || slider);
    m_definition->setVisible(formula != nullptr);
    m_edit->setVisible(formula != nullptr);
    m_start->setVisible(formula && arrowOf(object->shape));
    m_range->setVisible(slider != nullptr);
    if (formula)
        displayFormula(*formula);
    if (!slider)
        return;
    const std::array<double, FieldCount> values{slider->value, stepOf(*slider), slider->min,
                                                slider->max};
    for (std::size_t i = 0; i < values.size(); ++i)
        if (!m_fields.at(i)->isModified())
            m_fields.at(i)->setText(
                QString::fromStdString(withTrueMinus(shortestText(values.at(i)))));
}

void FormulaDetails::displayFormula(const Formula& formula) {
    constexpr int mostHolders = 50;
    const std::string name = briefName(*m_object);
    std::string lines = name + " = " + labelText(formula.expression) + "\n";
    if (const std::string substituted =
            substitutionText(formula, m_document.scene(), m_document.notation());
        !substituted.empty())
        lines += name + " " + labelText(substituted) + "\n";
    m_definition->setText(
        QString::fromStdString(lines + valueSentence(*m_object, m_document.notation())));
    if (m_start->view()->isVisible())
        return;
    m_start->clear();
    m_start->addItem(tr("Starts where it is put"), QString());
    for (const ObjectPtr& other : m_document.scene().objects()) {
        const Kind role = roleOf(other->shape);
        const bool isWanted = m_start->count() < mostHolders || other->name == formula.attachedTo;
        if (isWanted && other->id != m_object->id && (role == Kind::Vector || role == Kind::Point))
            m_start->addItem(
                (role == Kind::Point ? tr("Starts at %1") : tr("Starts at the tip of %1"))
                    .arg(shownName(*other)),
                QString::fromStdString(other->name));
    }
    m_start->setCurrentIndex(
        std::max(0, m_start->findData(QString::fromStdString(formula.attachedTo))));
}

void FormulaDetails::takeField(Field field) {
    QLineEdit& edit = *m_fields.at(field);
    if (!edit.isModified() || !m_object || !m_object->as<Slider>())
        return;
    edit.setModified(false);
    const auto number = parseTypedNumber(edit.text());
    const auto adjust = [&](Object& object) {
        auto& slider = std::get<Slider>(object.shape);
        if (field == StepField) {
            slider.step = *number;
        } else if (field == ValueField) {
            slider = {*number, std::min(slider.min, *number), std::max(slider.max, *number),
                      slider.step, slider.isAngle};
        } else {
            (field == MinField ? slider.min : slider.max) = *number;
            slider.value = std::max(slider.min, std::min(slider.value, slider.max));
        }
    };
    const auto error = number
                           ? Editing(m_document).change(m_object->id, tr("Change a slider"), adjust)
                           : number.error();
    display(m_object);
    if (error)
        emit refused(*error);
}

} // namespace chalkline
