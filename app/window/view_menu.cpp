#include "app/window/view_menu.h"

#include "app/canvas/canvas.h"
#include "app/document/editing.h"
#include "app/window/preferences.h"
#include "core/teaching/ray_text.h"

namespace chalkline {

ViewMenu::ViewMenu(Document& document, Canvas& canvas, QWidget* window)
    : QMenu(tr("&View"), window), m_document(document) {
    constexpr double zoomStep = 1.25;
    addAction(tr("Zoom &in"), &canvas, [&canvas] {
        canvas.zoom(zoomStep);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addAction(tr("Zoom &out"), QKeySequence::ZoomOut, &canvas,
              [&canvas] { canvas.zoom(1 / zoomStep); });
    m_fit = addAction(tr("&Fit the scene"), &canvas, &Canvas::fit);
    m_fit->setShortcuts({Qt::Key_F, Qt::CTRL | Qt::Key_0});
    addSeparator();

    m_yDown = addSwitch(
        *this, tr("&y points down"), [this] { return m_document.notation().yAxis == YAxis::Down; },
        [this](bool isOn) { Editing(m_document).setYAxis(isOn ? YAxis::Down : YAxis::Up); });
    m_radians = addSwitch(
        *this, tr("&Radians"),
        [this] { return m_document.options().angleUnit == AngleUnit::Radians; },
        [this](bool isOn) {
            m_document.adjustOptions([isOn](ViewOptions& options) {
                options.angleUnit = isOn ? AngleUnit::Radians : AngleUnit::Degrees;
            });
        });
    m_snap = addMenu(tr("&Snap"));
    fillSnapMenu();
    fillDrawMenu(*addMenu(tr("&Draw")));
    addSeparator();

    connect(&document, &Document::changed, this, &ViewMenu::refresh);
    refresh();
}

QAction* ViewMenu::addSwitch(QMenu& menu, const QString& text, std::function<bool()> isOn,
                             const std::function<void(bool)>& set) {
    QAction* action = menu.addAction(text);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, set](bool isChecked) {
        set(isChecked);
        refresh();
    });
    m_switches.push_back({action, std::move(isOn)});
    return action;
}

void ViewMenu::addFlag(QMenu& menu, const QString& text,
                       const std::function<bool&(ViewOptions&)>& flagOf) {
    addSwitch(
        menu, text,
        [this, flagOf] {
            ViewOptions options = m_document.options();
            return flagOf(options);
        },
        [this, flagOf](bool isOn) {
            m_document.adjustOptions([&](ViewOptions& options) { flagOf(options) = isOn; });
        });
}

template <class T>
void ViewMenu::addChoice(QMenu& menu, const QString& text,
                         const std::function<T&(ViewOptions&)>& optionOf, T value) {
    addSwitch(
        menu, text,
        [this, optionOf, value] {
            ViewOptions options = m_document.options();
            return optionOf(options) == value;
        },
        [this, optionOf, value](bool) {
            m_document.adjustOptions([&](ViewOptions& options) { optionOf(options) = value; });
        });
}

void ViewMenu::fillSnapMenu() {
    using Spacing = std::optional<double>;
    const auto grid = [](ViewOptions& options) -> Spacing& { return options.snap.gridStep; };
    for (const double step : gridSteps)
        addChoice<Spacing>(*m_snap, tr("Grid of %1").arg(step), grid, step);
    addChoice<Spacing>(*m_snap, tr("No grid"), grid, std::nullopt);
    m_snap->addSeparator();
    addFlag(*m_snap, tr("To other &points"),
            [](ViewOptions& o) -> bool& { return o.snap.toPoints; });
    addFlag(*m_snap, tr("To whole &lengths and 5°\tShift"),
            [](ViewOptions& o) -> bool& { return o.snap.toLengthAndAngle; });
}

void ViewMenu::fillDrawMenu(QMenu& menu) {
    addFlag(menu, tr("&Sum"), [](ViewOptions& o) -> bool& { return o.annotations.sum; });
    addFlag(menu, tr("&Angle"), [](ViewOptions& o) -> bool& { return o.annotations.angle; });
    addFlag(menu, tr("&Normals"), [](ViewOptions& o) -> bool& { return o.annotations.normals; });
    addFlag(menu, tr("&Projection"),
            [](ViewOptions& o) -> bool& { return o.annotations.projection; });
    menu.addSeparator();
    using Method = std::optional<CellMethod>;
    const auto cells = [](ViewOptions& options) -> Method& { return options.shadedCells; };
    for (const CellMethod method : allCellMethods)
        addChoice<Method>(menu, tr("%1 cells").arg(QString::fromUtf8(titleOf(method))), cells,
                          method);
    addChoice<Method>(menu, tr("No cells"), cells, std::nullopt);
}

void ViewMenu::refresh() {
    for (const Switch& entry : m_switches)
        entry.action->setChecked(entry.isOn());
}

} // namespace chalkline
