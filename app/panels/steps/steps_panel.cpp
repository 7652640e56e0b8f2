#include "app/panels/steps/steps_panel.h"

#include "app/panels/steps/region_menu.h"
#include "app/panels/steps/step_column.h"
#include "app/panels/steps/step_options.h"
#include "app/panels/steps/step_table.h"
#include "app/panels/steps/transport.h"
#include "app/widgets/eliding_chooser.h"
#include "app/widgets/look.h"
#include "core/session/asking.h"
#include "core/session/panel_choice.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGuiApplication>
#include <QListView>
#include <QMainWindow>
#include <QStackedLayout>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace chalkline {

StepsPanel::StepsPanel(Document& document)
    : Panel(document, tr("Steps"), "stepsPanel", Overflow::Never), m_questions(new ElidingChooser),
      m_transport(new Transport(document)),
      m_options(new StepOptions(document, StepOptions::Place::Panel)), m_upper(new QWidget),
      m_views(new QStackedLayout), m_columnRow(new QHBoxLayout) {
    setId(PanelId::Steps);
    m_questions->setObjectName("question");
    m_questions->setAccessibleName(tr("Question"));
    m_questions->setFocusPolicy(Qt::TabFocus);
    m_questions->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_questions->setItemDelegate(
        new QStyledItemDelegate(this)); // The default one ignores style sheets.
    m_questions->setMinimumWidth(70);
    m_questions->setMaximumWidth(280);
    m_questions->view()->setMinimumWidth(330);
    m_questions->addItems(QStringList(std::ssize(questionTable())));
    connect(m_questions, &QComboBox::activated, this, [this, &document](int row) {
        stepThrough(document, questionTable().at(static_cast<std::size_t>(row)).question);
        setOpen(true);
        parentWidget()->setFocus(); // Or Space would open the list again instead of playing.
    });
    replaceSubject(m_questions);
    header().setStretchFactor(m_questions, 2);
    header().addSpacing(6);
    header().addWidget(m_transport);
    header().addStrut(32);
    addChips();

    auto* top = new QWidget; // It takes no room while the options are hidden.
    top->setObjectName("panelBody");
    (new QVBoxLayout(top))->addWidget(m_options);
    top->layout()->setContentsMargins({});
    m_options->layout()->setContentsMargins(look::panelMargin, 4, look::panelMargin, 0);
    m_bar = exchangeHeader(top);

    auto* columns = new QWidget;
    columns->setLayout(m_columnRow);
    m_columnRow->setContentsMargins(look::panelMargin, 3, look::panelMargin, 4);
    m_columnRow->setSpacing(6);
    m_upper->setLayout(m_views);
    m_upper->setMinimumHeight(StepColumn::flatHeight);
    m_views->addWidget(columns);
    body().setContentsMargins({});
    body().setSpacing(0);
    body().addWidget(m_upper, 1);
    body().addWidget(m_bar);
    m_bar->show();
}

void StepsPanel::addChips() {
    m_pitfall = addChip(tr("Pitfall"), tr("Add a column for a common mistake"));
    m_pitfall->setCheckable(true);
    connect(m_pitfall, &QToolButton::clicked, this, [this](bool isOn) {
        document().playback().setShowsPitfalls(isOn);
        setOpen(isOn || m_opener->isChecked());
    });
    m_regions = addChip(tr("Regions"), tr("Shade the whole plane by a method's answer"));
    m_regions->setCheckable(true);
    m_regions->setMenu(new RegionMenu(document(), this));
    m_regions->setPopupMode(QToolButton::InstantPopup);
    m_tableChip = addChip(tr("Table"), tr("Show all the steps so far as a table"));
    m_tableChip->setCheckable(true);
    connect(m_tableChip, &QToolButton::toggled, this,
            [this](bool isOn) { setOpen(isOn || m_opener->isChecked()); });
    m_opener = addChip(tr("Show", "unfold a panel"), tr("Show or hide the methods and their code"));
    m_opener->setObjectName("stepsOpener");
    m_opener->setCheckable(true);
    connect(m_opener, &QToolButton::clicked, this, &StepsPanel::setOpen);
}

void StepsPanel::setOpen(bool isOpen) {
    m_opener->setChecked(isOpen);
    refresh({});
}

// A run that a lesson's page has only set up leaves a small screen to the canvas.
void StepsPanel::followRun() {
    constexpr int tallWindow = 860;
    const Playback& playback = document().playback();
    const bool isOnlySetUp = document().lesson().page() && window()->height() < tallWindow &&
                             !playback.isPlaying() && !playback.columns().empty() &&
                             playback.furthestIn(*playback.columns().front().trace) == 0;
    const bool isStepping = (playback.isRunning() && !isOnlySetUp) || playback.isEnlarged();
    if (std::exchange(m_wasStepping, isStepping) != isStepping)
        m_opener->setChecked(isStepping);
}

void StepsPanel::addColumn() {
    m_columns.push_back(new StepColumn);
    m_columnRow->addWidget(m_columns.back(), 1);
    connect(m_columns.back(), &StepColumn::clicked, this,
            [this, index = m_columns.size() - 1] { choose(index); });
    connect(m_columns.back(), &StepColumn::doubleClicked, this,
            [&playback = document().playback()] { playback.setEnlarged(!playback.isEnlarged()); });
}

bool StepsPanel::showsOneColumn() const {
    return document().playback().isEnlarged() || (!isFloating() && look::isShort(*window()));
}

int StepsPanel::heightNeeded() const {
    const Playback& playback = document().playback();
    const int bars = m_bar->sizeHint().height() + m_options->height() + 7;
    if (playback.isEnlarged())
        return window()->height() * 58 / 100;
    if (showsOneColumn())
        return m_heightChosen.value_or(bars + StepColumn::flatHeight);
    const int usual = m_heightChosen.value_or(std::clamp(window()->height() * 36 / 100, 260, 340));
    const bool isNarrow = width() - 2 * look::panelMargin <
                          static_cast<int>(playback.columns().size()) *
                              (StepColumn::narrowSize.width() + m_columnRow->spacing());
    return std::max(usual,
                    bars + (isNarrow ? StepColumn::narrowSize.height() : StepColumn::usualHeight));
}

void StepsPanel::fitHeight() {
    constexpr int foldedHeight = 34;
    const bool isOpen =
        isFloating() || (m_opener->isChecked() && !document().playback().columns().empty());
    m_options->setVisible(isOpen);
    m_upper->setVisible(isOpen);
    widget()->setMaximumHeight(isOpen ? QWIDGETSIZE_MAX : foldedHeight);
    auto* main = qobject_cast<QMainWindow*>(parentWidget());
    const int needed = isOpen ? heightNeeded() : foldedHeight;
    if (!main || !isVisible() || std::exchange(m_heightAsked, needed) == needed)
        return;
    titleBarWidget()->updateGeometry();
    layout()->activate();
    main->resizeDocks({this}, {needed}, Qt::Vertical);
}

void StepsPanel::fitWindow() {
    m_heightAsked = 0;
    if (isVisible())
        refresh({});
}

void StepsPanel::resizeEvent(QResizeEvent* event) {
    Panel::resizeEvent(event);
    refreshHeader();
    const bool isEdgeDragged = parentWidget()->testAttribute(Qt::WA_SetCursor) &&
                               QGuiApplication::mouseButtons() != Qt::NoButton;
    if (isEdgeDragged && m_upper->isVisible() && !document().playback().isEnlarged())
        m_heightChosen = m_heightAsked = height();
}

void StepsPanel::choose(std::size_t column) {
    m_shown.reset(); // The click has toggled the card, whatever was chosen before.
    Playback& playback = document().playback();
    playback.choose(column);
    // A map of one method's answers follows the method that is drawn.
    const RegionMap map = document().options().regionMap;
    const auto own = mapOfAlgorithm(playback.columns().at(playback.chosen()).algorithm->id);
    if (own && map != RegionMap::Off && map != RegionMap::Disagreement)
        document().adjustOptions([&](ViewOptions& options) { options.regionMap = *own; });
}

// A figure is explained by its working, and needs the room.
bool StepsPanel::isRelevant() const {
    return stepsSuitScene(document());
}

void StepsPanel::refreshHeader() {
    const Playback& playback = document().playback();
    auto* model = qobject_cast<QStandardItemModel*>(m_questions->model());
    for (int row = 0; row < model->rowCount(); ++row) {
        const Question question = questionTable().at(static_cast<std::size_t>(row)).question;
        QStandardItem* item = model->item(row);
        item->setText(QString::fromStdString(
            questionText(question, objectsFor(question, document().focus()))));
        item->setEnabled(playback.canAsk(question));
        qobject_cast<QListView*>(m_questions->view())
            ->setRowHidden(row, !item->isEnabled() && question != playback.question());
        if (question == playback.question())
            m_questions->setCurrentIndex(row);
    }
    constexpr int leastWidthForAll = 760; // The Steps menu has whatever is left out.
    const bool isCramped = width() < leastWidthForAll;
    setHeadingShown(!isCramped); // The question needs the room.
    m_transport->refresh();
    m_transport->setBrief(isCramped);
    header().setStretchFactor(m_transport, isCramped ? 0 : 2);

    const RegionMap map = document().options().regionMap;
    m_pitfall->setVisible(playback.hasPitfalls());
    m_pitfall->setChecked(playback.showsPitfalls());
    m_regions->setVisible(!isCramped &&
                          (playback.question() == Question::Inside || map != RegionMap::Off));
    m_regions->setEnabled(document().focus().polygon != nullptr);
    m_regions->setChecked(map != RegionMap::Off);
    m_tableChip->setEnabled(playback.size() > 0);
}

void StepsPanel::refresh(Changes /*changes*/) {
    const Playback& playback = document().playback();
    if (m_upper->isHidden() && !playback.isRunning() && document().isPreviewing())
        return; // Counting the steps would run every method for each frame of a drag.
    refreshHeader();
    followRun();
    m_options->offerMethods(showsOneColumn());
    m_options->refresh();
    if (playback.columns().empty())
        showAdvice(tr("Draw a vector, a ray, a ball or some shapes, and choose a question. Then "
                      "step through each method here, side by side."));
    else
        showBody();
    fitHeight();
    if (m_upper->isHidden() || playback.columns().empty())
        return;

    const Shown shown{playback.generation(), playback.position(),
                      playback.chosen(),     m_tableChip->isChecked(),
                      showsOneColumn(),      document().options().codeLanguage};
    if (std::exchange(m_shown, shown) == shown)
        return;
    if (shown.isTable && !m_table) {
        m_table = new StepTable(document().playback());
        m_views->addWidget(m_table);
    }
    m_views->setCurrentIndex(shown.isTable ? 1 : 0);
    if (shown.isTable)
        m_table->refresh();
    else
        displayColumns();
}

void StepsPanel::displayColumns() {
    const Playback& playback = document().playback();
    while (m_columns.size() < playback.columns().size())
        addColumn();
    for (std::size_t i = 0; i < m_columns.size(); ++i) {
        const bool isUsed =
            i < playback.columns().size() && (!showsOneColumn() || i == playback.chosen());
        if (isUsed)
            m_columns[i]->display(document(), i);
        m_columns[i]->setVisible(isUsed);
    }
}

} // namespace chalkline
