#include "app/panels/vectors_panel.h"

#include "app/widgets/text_line.h"
#include "core/teaching/vector_text.h"

#include <QStackedLayout>
#include <QToolButton>

namespace chalkline {

namespace {

NamedVector namedVector(const Object& object) {
    return {shownName(object).toStdString(), exact(object.as<Vector>()->components)};
}

} // namespace

VectorsPanel::VectorsPanel(Document& document)
    : Panel(document, tr("Vectors"), "vectorsPanel"), m_pairPages(new QStackedLayout) {
    addToggle(tr("Sum"), tr("Draw the sum on the canvas"), &Annotations::sum);
    addToggle(tr("Angle"), tr("Draw the angle's arc on the canvas"), &Annotations::angle);
    addToggle(tr("Normals"), tr("Draw both normals on the canvas"), &Annotations::normals);
    addToggle(tr("Projection"), tr("Draw the projection on the canvas"), &Annotations::projection);

    auto* singles = new QVBoxLayout;
    singles->setSpacing(0);
    m_names = addLine(*singles, 2);
    for (const Row& row : vectorRows(measureVector({}, YAxis::Up), {})) {
        m_singles.push_back(addLine(*singles, 2));
        m_singles.back().label->display(row.label);
    }

    auto* pairPage = new QWidget;
    auto* pairs = new QVBoxLayout(pairPage);
    pairs->setContentsMargins({});
    pairs->setSpacing(0);
    m_pairs.resize(pairRows({}, {}, measurePair({}, {}), {}).size());
    for (Line& line : m_pairs)
        line = addLine(*pairs, 1);
    m_pairPages->addWidget(pairPage);
    m_pairPages->addWidget(
        new TextLine({.colour = look::muted, .alignment = Qt::AlignCenter, .lines = 2},
                     tr("Draw a second vector (V) to see the sum, the angle, the dot product and "
                        "the projection.")));

    auto* rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    body().setSpacing(3);
    body().setContentsMargins(look::panelMargin, 3, look::panelMargin, 4);
    body().addLayout(singles, static_cast<int>(m_singles.size()) + 1);
    body().addWidget(rule);
    body().addLayout(m_pairPages, static_cast<int>(m_pairs.size()));
}

void VectorsPanel::addToggle(const QString& text, const QString& toolTip, bool Annotations::*flag) {
    QToolButton* chip = addChip(text, toolTip);
    chip->setCheckable(true);
    connect(chip, &QToolButton::clicked, this, [this, flag](bool isOn) {
        document().adjustOptions([&](ViewOptions& options) { options.annotations.*flag = isOn; });
    });
    m_toggles.push_back({chip, flag});
}

VectorsPanel::Line VectorsPanel::addLine(QVBoxLayout& rows, int valueCount) {
    constexpr int labelShare = 30;
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    Line line{new TextLine({.colour = look::muted})};
    row->addWidget(line.label, labelShare);
    for (int i = 0; i < valueCount; ++i) {
        const bool isHeading = rows.count() == 0 && valueCount > 1;
        line.values.push_back(new TextLine({.weight = isHeading ? QFont::DemiBold : QFont::Medium,
                                            .alignment = Qt::AlignRight,
                                            .size = look::textSize + (isHeading ? 1 : 0)}));
        row->addWidget(line.values.back(), (100 - labelShare) / valueCount);
    }
    rows.addLayout(row, 1);
    return line;
}

QStringList VectorsPanel::valuesOf(const QString& label) const {
    QStringList values;
    for (const auto* lines : {&m_singles, &m_pairs})
        for (const Line& line : *lines)
            for (const TextLine* value : line.values)
                if (line.label->text() == label && value->isVisible() && !value->text().isEmpty())
                    values.append(value->text());
    return values;
}

void VectorsPanel::refresh(Changes changes) {
    if (changes == Change::View)
        return;
    for (const Toggle& toggle : m_toggles)
        toggle.chip->setChecked(document().options().annotations.*toggle.flag);

    const Focus& focus = document().focus();
    if (!focus.firstVector)
        return showAdvice(
            tr("Choose Vector (V) and drag on the canvas to see its length, direction "
               "and normals."));
    displayColumn(0, focus.firstVector);
    displayColumn(1, focus.secondVector);
    if (focus.secondVector)
        displayPair(*focus.firstVector, *focus.secondVector);
    m_pairPages->setCurrentIndex(focus.secondVector ? 0 : 1);
    showBody();
}

void VectorsPanel::displayColumn(std::size_t column, const ObjectPtr& vector) {
    const Notation notation = document().notation();
    std::vector<Row> rows(m_singles.size());
    if (vector) {
        rows = vectorRows(measureVector(namedVector(*vector).value, notation.yAxis), notation);
        m_names.values[column]->setColour(look::textColour(inkOf(vector->colour)));
    }
    m_names.values[column]->display(vector ? shownName(*vector) : QString());
    for (std::size_t i = 0; i < rows.size(); ++i)
        m_singles[i].values[column]->display(rows[i].value, rows[i].brief);
}

void VectorsPanel::displayPair(const Object& a, const Object& b) {
    const NamedVector first = namedVector(a);
    const NamedVector second = namedVector(b);
    const std::vector<Row> rows =
        pairRows(first, second, measurePair(first.value, second.value), document().notation());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        m_pairs[i].label->display(rows[i].label, rows[i].briefLabel);
        m_pairs[i].values[0]->display(rows[i].value, rows[i].brief);
    }
}

} // namespace chalkline
