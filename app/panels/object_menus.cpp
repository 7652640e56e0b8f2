#include "app/panels/object_menus.h"

#include "core/formula/operations.h"
#include "core/scene/space.h"
#include "core/session/asking.h"
#include "core/session/editing.h"
#include "core/teaching/object_figure.h"

#include <QCoreApplication>

#include <algorithm>

namespace chalkline {
namespace {

class StyleChoices {
    Q_DECLARE_TR_FUNCTIONS(StyleChoices)

public:
    StyleChoices(StyleMenu& menu, Document& document)
        : m_menu(menu), m_document(document), m_objects(document.selectedObjects()) {}

    void addAll() {
        if (m_objects.empty()) {
            QAction* advice = m_menu.addAction(tr("Select something first"));
            advice->setWhatsThis(tr("Colour, dashes, width, label and trace"));
            return advice->setEnabled(false);
        }
        add(tr("&Solid"), &Style::pattern, Style::Pattern::Solid);
        add(tr("&Dashed"), &Style::pattern, Style::Pattern::Dashed);
        add(tr("D&otted"), &Style::pattern, Style::Pattern::Dotted);
        m_menu.addSeparator();
        add(tr("T&hin"), &Style::width, Style::Width::Thin);
        add(tr("&Usual width"), &Style::width, Style::Width::Usual);
        add(tr("Thic&k"), &Style::width, Style::Width::Thick);
        m_menu.addSeparator();
        add(tr("Label with its &name"), &Style::label, Style::Shows::Name);
        add(tr("Label with its &value"), &Style::label, Style::Shows::Value);
        add(tr("Label with &both"), &Style::label, Style::Shows::NameAndValue);
        add(tr("No &label"), &Style::label, Style::Shows::Nothing);
        m_menu.addSeparator();
        if (any([](const Object& one) {
                return one.kind() == Kind::Segment || spaceArrowOf(one) ||
                       typeOf(one) == QuantityType::SpaceSegment ||
                       typeOf(one) == QuantityType::Angle;
            }))
            for (int count = 1; count <= Style::mostTicks; ++count)
                add(tr("Mark as equal: %1").arg(QString(count, '|')), &Style::ticks, count);
        if (any([](const Object& one) { return tipOf(one).has_value(); }))
            add(tr("Leave a &trace"), &Style::leavesTrace, true);
        m_menu.addAction(tr("Any &colour…"), &m_menu,
                         [menu = &m_menu] { emit menu->colourRequested(); });
    }

private:
    template <class Test>
    bool any(Test test) const {
        return std::any_of(m_objects.begin(), m_objects.end(),
                           [&](const ObjectPtr& object) { return test(*object); });
    }

    /// Choosing it a second time goes back to the usual.
    template <class T>
    void add(const QString& text, T Style::*part, T value) {
        const bool isChosen = !any([&](const Object& one) { return one.style.*part != value; });
        QAction* action =
            m_menu.addAction(text, &m_menu, [&document = m_document, part, value, isChosen] {
                Editing(document).restyle(
                    [&](Style& style) { style.*part = isChosen ? Style{}.*part : value; });
            });
        action->setCheckable(true);
        action->setChecked(isChosen);
    }

    StyleMenu& m_menu;
    Document& m_document;
    std::vector<ObjectPtr> m_objects;
};

} // namespace

void addOffers(QMenu& menu, Document& document) {
    constexpr std::size_t longestFormula = 32;
    std::vector<ObjectPtr> objects;
    for (const ObjectId id : document.selection().ids)
        objects.push_back(document.scene().find(id));
    for (const QuestionOffer& offer : questionsOnOffer(document)) {
        QAction* asking = menu.addAction(
            QString::fromStdString(offer.text).replace("&", "&&"), &menu,
            [&document, question = offer.question] { toggleQuestion(document, question); });
        asking->setCheckable(true);
        asking->setChecked(offer.isAsked);
    }
    if (!menu.isEmpty())
        menu.addSeparator();
    for (const Offer& offer : operationsOn(objects, document.committed())) {
        QString text = QString::fromStdString(offer.title + '\t' +
                                              labelText(offer.lines.back(), longestFormula));
        menu.addAction(text.replace("&", "&&"), &menu, [&document, offer] {
            if (const auto fault = Editing(document).define(offer.lines))
                document.refuse({{}, fault->message});
        });
    }
}

QMenu* makeBuildMenu(Document& document, QWidget* parent) {
    auto* menu = new QMenu(QMenu::tr("&Build"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &document] {
        menu->clear();
        addOffers(*menu, document);
        if (menu->isEmpty())
            menu->addAction(QMenu::tr("Select points, vectors, lines or shapes"))
                ->setEnabled(false);
    });
    return menu;
}

StyleMenu::StyleMenu(Document& document, QWidget* parent) : QMenu(tr("St&yle"), parent) {
    connect(this, &QMenu::aboutToShow, this, [this, &document] {
        clear();
        StyleChoices(*this, document).addAll();
    });
}

bool isSelectionPinned(const Document& document) {
    const std::vector<ObjectPtr> objects = document.selectedObjects();
    return !objects.empty() &&
           std::all_of(objects.begin(), objects.end(),
                       [](const ObjectPtr& object) { return object->style.pinnedAt.has_value(); });
}

} // namespace chalkline
