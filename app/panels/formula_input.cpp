#include "app/panels/formula_input.h"

#include "app/panels/formula_edit.h"
#include "app/widgets/listening.h"
#include "app/widgets/look.h"
#include "core/formula/definition.h"
#include "core/session/editing.h"
#include "core/teaching/object_text.h"

#include <QLabel>
#include <QVBoxLayout>

namespace chalkline {

FormulaInput::FormulaInput(Document& document)
    : m_document(document), m_line(new FormulaEdit([this] { return usableNames(); })),
      m_message(new QLabel) {
    m_line->setObjectName("formula");
    m_line->setAccessibleName(tr("Formula"));
    m_line->setPlaceholderText(tr("Type, e.g. w = 2u − v"));
    m_message->setObjectName("formulaMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setContentsMargins(4, 0, 0, 0);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(3);
    column->addWidget(m_line);
    column->addWidget(m_message);
    m_message->hide();

    connect(m_line, &QLineEdit::textChanged, this, &FormulaInput::preview);
    connect(m_line, &FormulaEdit::submitted, this, &FormulaInput::submit);
    connect(m_line, &FormulaEdit::focusLost, this, [this] {
        if (m_isPreviewing)
            say(tr("Not added yet: click the line and press Enter."), Tone::Advice);
        endPreview();
    });
    // What was said of the line was about the scene before.
    listen(document.changed, this, [this](Changes changes) {
        if (changes & Change::Replaced) {
            m_isPreviewing = false;
            m_line->underline(std::nullopt);
            say({}, Tone::Advice);
        }
    });
    connect(m_line, &FormulaEdit::abandoned, this, [this] {
        m_line->clear();
        window()->setFocus();
    });
}

void FormulaInput::begin(const QString& text) {
    m_line->setFocus();
    if (!text.isEmpty())
        m_line->setText(text);
}

QStringList FormulaInput::usableNames() const {
    QStringList names;
    for (const ObjectPtr& object : m_document.committed().objects())
        if (typeOf(*object) || object->definition())
            names.append(QString::fromStdString(nameInFormula(object->name)));
    return names;
}

void FormulaInput::say(const QString& text, Tone tone) {
    const QColor colour = tone == Tone::Problem  ? look::problem
                          : tone == Tone::Advice ? look::muted
                                                 : look::accentText;
    m_message->setStyleSheet("color: " + colour.name());
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
}

void FormulaInput::explain(const Fault& fault, Tone tone) {
    m_line->underline(fault.place);
    say(QString::fromStdString(fault.message), tone);
}

void FormulaInput::endPreview() {
    if (std::exchange(m_isPreviewing, false))
        m_document.cancelPreview();
}

std::string FormulaInput::lineToSave() const {
    const std::string typed = m_line->text().toStdString();
    return m_document.options().notation.angleUnit == AngleUnit::Radians
               ? withAngleUnits(m_document.committed(), typed, AngleUnit::Radians)
               : typed;
}

void FormulaInput::preview() {
    const QString text = m_line->text();
    m_line->underline(std::nullopt);
    const auto outcome = define(m_document.committed(), lineToSave());
    if (const auto* fault = std::get_if<Fault>(&outcome)) {
        endPreview();
        // A line that is only unfinished is not yet wrong.
        if (text.trimmed().isEmpty() || tokenise(text.toStdString()).size() == 2)
            return say({}, Tone::Advice);
        return explain(*fault, fault->place.end >= text.toStdString().size() ? Tone::Advice
                                                                             : Tone::Problem);
    }
    const auto& definition = std::get<Definition>(outcome);
    const ObjectPtr object = definition.scene.find(definition.id);
    const QString result = QString::fromStdString(valueSentence(*object, m_document.notation()));
    const auto* formula = object->definition();
    const auto* undefined = formula ? formula->worked.whyUndefined() : nullptr;
    if (undefined)
        say(tr("No value: %1").arg(QString::fromStdString(undefined->reason)), Tone::Problem);
    else
        say(result, Tone::Result);
    m_isPreviewing = true;
    m_document.preview(definition.scene, Selection::of(definition.id));
}

void FormulaInput::submit() {
    const QString text = m_line->text();
    if (text.trimmed().isEmpty())
        return window()->setFocus();
    if (const auto fault = Editing(m_document).define({lineToSave()}))
        return explain(*fault, Tone::Problem);
    m_line->remember(text);
    m_line->clear();
    m_line->setFocus(); // A change of tool gives the keyboard to the canvas.
}

} // namespace chalkline
