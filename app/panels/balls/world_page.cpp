#include "app/panels/balls/world_page.h"

#include "app/panels/object_fields.h"
#include "app/widgets/listening.h"
#include "app/widgets/text_line.h"
#include "core/numbers/decimal.h"
#include "core/session/editing.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace chalkline {

WorldPage::WorldPage(Document& document)
    : m_document(document), m_gravity(new QCheckBox(tr("Gravity"))),
      m_wraps(new QCheckBox(tr("Wrap around"))), m_fields(new NumberFields),
      m_message(new TextLine({.lines = 2})) {
    auto* switches = new QHBoxLayout;
    for (QCheckBox* box : {m_gravity, m_wraps}) {
        box->setFocusPolicy(Qt::TabFocus);
        switches->addWidget(box);
    }
    connect(m_gravity, &QCheckBox::clicked, this, &WorldPage::setGravity);
    connect(m_wraps, &QCheckBox::clicked, this, &WorldPage::setWrapping);
    connect(m_fields, &NumberFields::accepted, this, &WorldPage::showAdvice);
    connect(m_fields, &NumberFields::refused, this, [this](const Error& error) {
        m_message->display(explained(error));
        m_message->setColour(look::problem);
    });
    m_message->setObjectName("worldMessage");
    showAdvice();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(switches);
    column->addWidget(m_fields);
    column->addWidget(m_message);
    column->addStretch();
}

void WorldPage::showAdvice() {
    m_message->display(
        tr("Select a ball or a wall to set its bounce and slide, in the Objects panel."));
    m_message->setColour(look::muted);
}

void WorldPage::setGravity(bool isOn) {
    const Settings& settings = m_document.committed().settings;
    Environment environment = settings.environment;
    environment.gravity = isOn ? Vec2{0, settings.yAxis == YAxis::Up ? -10.0 : 10.0} : Vec2{};
    Editing(m_document).setEnvironment(environment);
    refresh();
}

// The box starts as what is in view, on round numbers.
void WorldPage::setWrapping(bool isOn) {
    const chalkline::Box& view = m_document.view();
    const double step = powerOfTenBelow(std::min(view.size().x, view.size().y) / 5);
    const auto onStep = [step](Vec2 p) {
        return Vec2{nearestMultiple(p.x, step), nearestMultiple(p.y, step)};
    };
    const chalkline::Box inner = view.grown(-0.6 * step);
    Environment environment = m_document.committed().settings.environment;
    environment.wrap =
        isOn ? std::optional(chalkline::Box{onStep(inner.min), onStep(inner.max)}) : std::nullopt;
    Editing(m_document).setEnvironment(environment);
    refresh();
}

void WorldPage::refresh() {
    const Environment& environment = m_document.scene().settings.environment;
    m_gravity->setChecked(!environment.gravity.isZero());
    m_wraps->setChecked(environment.wrap.has_value());
    m_fields->display(environmentFields(m_document));
}

} // namespace chalkline
