#include "app/canvas/canvas.h"

#include "app/canvas/close_up.h"
#include "app/canvas/inline_note.h"
#include "app/canvas/slider_bar.h"
#include "app/canvas/stage.h"
#include "app/export/fonts.h"
#include "app/export/picture_painter.h"
#include "app/widgets/listening.h"
#include "app/widgets/look.h"
#include "core/analysis/report.h"
#include "core/drawing/framing.h"
#include "core/drawing/note_layout.h"
#include "core/scene/challenge.h"
#include "core/session/teaching_layer.h"

#include <QPixmapCache>

namespace chalkline {

Canvas::Canvas(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_stage(new Stage(this)),
      m_note(new InlineNote(document, viewport())), m_sliders(new SliderBar(document, this)),
      m_closeUp(new CloseUp(this)), m_tool(makeTool(ToolId::Select, document, *this)) {
    constexpr int itemCacheKilobytes = 96 * 1024; // A few whole views at a pixel ratio of 2.
    QPixmapCache::setCacheLimit(itemCacheKilobytes);

    setObjectName("canvas");
    setAccessibleName(tr("Canvas"));
    setScene(m_stage);
    setFrameShape(QFrame::NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    adoptTheme();
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);
    setMinimumSize(320, 200);
    setAcceptDrops(false); // The window takes dropped files.
    viewport()->setMouseTracking(true);

    listen(document.changed, this, &Canvas::onChanged);
    listen(document.made, this, [this](const chalkline::Box& bounds) {
        widenTo(bounds);
        if (slidersHideSomething())
            fit();
    });
    connect(m_note, &InlineNote::closed, this, [this] {
        setFocus();
        redraw();
    });
}

Canvas::~Canvas() {
    m_note->disconnect();
}

void Canvas::setTool(ToolId id) {
    finishTyping();
    m_tool->cancel();
    m_toolId = id;
    m_crosshair.reset();
    m_handle.reset();
    m_tool = makeTool(id, m_document, *this);
    setFocus();
    emit toolChanged(id);
    viewport()->update(); // The invitation to draw comes and goes with the tool.
    showTool();
}

void Canvas::setCamera(const Camera& camera) {
    m_note->finish();
    m_keepsFitting = false;
    m_camera = camera;
    m_document.setView(camera.view());
    redraw();
}

void Canvas::zoom(double factor) {
    Camera camera = m_camera;
    camera.zoom(factor, camera.size / 2);
    setCamera(camera);
}

void Canvas::fit() {
    constexpr double margin = 22;
    constexpr double comfortableScale = 64;
    const Scene& scene = m_document.scene();
    m_sliders->refresh();
    const double sliderRoom = std::min(m_sliders->depth(), m_camera.size.y / 2);
    Sheet fitting = sheet();
    fitting.camera.size.y -= sliderRoom;
    fitting.camera.centre = {};
    fitting.camera.scale = Camera().scale;
    if (!boundsOf(scene).isEmpty()) {
        Figure figure = framingFigure(scene, teachingFigure(m_document));
        if (const chalkline::Box& field = m_document.field(); !field.isEmpty())
            figure.add(mark::Line{{field.min, field.max}, {}});
        if (const Playback& playback = m_document.playback();
            playback.isRunning() && kindsFor(playback.question()).front() == Kind::Vector)
            figure.append(
                playback.columns()
                    .at(playback.chosen())
                    .trace->figure(playback.columns().at(playback.chosen()).trace->size() - 1, 1));
        // A small scene is not blown up to fill the window, but a tiny one still fills half of it.
        Camera half{.size = fitting.camera.size / 2};
        half.fit(boundsOf(figure), 0);
        fitting.camera = cameraFitting(
            figure, fitting, margin,
            looksLikeMap(scene) ? Camera::anyScale
                                : std::max(comfortableScale * m_theme.markScale, half.scale));
    }
    fitting.camera.size = m_camera.size;
    fitting.camera.pan({0, sliderRoom / 2});
    setCamera(fitting.camera);
    m_keepsFitting = true;
}

bool Canvas::slidersHideSomething() const {
    const QRectF covered = m_sliders->geometry();

    if (m_sliders->depth() == 0)
        return false;
    const chalkline::Box bounds = boundsOf(m_document.scene());
    return covered.intersects(toQRect(inkBounds(m_stage->labels()))) ||
           (!bounds.isEmpty() && covered.intersects(toQRect(m_camera.toPage(bounds))));
}

void Canvas::finishTyping() {
    m_note->finish();
}

Sheet Canvas::sheet() const {
    return {m_camera, m_theme, bundledMetrics()};
}

void Canvas::adoptTheme() {
    m_theme = themeOf(m_document.options().theme);
    if (m_document.presentation().isOn()) {
        m_theme.markScale = 1.6;
        m_theme.textScale = 1.5;
    }
    // In a crowd, full-sized marks would only blot each other out, and be slow to paint.
    constexpr std::size_t crowd = 2000;
    if (m_document.scene().objects().size() > crowd)
        m_theme.markScale = 0.4;
    if (const QBrush paper = toQColor(m_theme.mark(Ink::Paper)); paper != backgroundBrush())
        setBackgroundBrush(paper);
}

std::optional<Pick> Canvas::pickAt(const Pointer& pointer) const {
    constexpr double fingerReach = 2.2; // That makes a handle 48 pixels across.
    const auto textBounds = [this](const Text& note) {
        return m_camera.toScene(noteBounds(noteMark(note), sheet()).grown(3));
    };
    const double reach = pointer.isFinger ? fingerReach : std::max(m_theme.markScale, 1.0);
    constexpr double gripPixels = 9;
    if (const auto& ids = m_document.selection().ids; ids.size() == 1) {
        const ObjectPtr selected = m_document.scene().find(ids.front());
        const auto* note = selected->hidden ? nullptr : selected->as<Text>();
        if (note && length(noteGrip(noteMark(*note), sheet()) - m_camera.toPage(pointer.at)) <=
                        gripPixels * reach)
            return Pick{selected->id, {Part::Role::End}};
    }
    return pick(
        m_document.balls().shownScene(),
        {pointer.at, pointer.pixel * reach, m_document.selection().ids, textBounds, &m_locators});
}

void Canvas::editText(Vec2 at, std::optional<ObjectId> id) {
    m_note->begin(at, id, sheet());
    redraw();
}

void Canvas::onChanged(Changes changes) {
    if (changes == Change::View)
        return;
    if (changes & Change::History) {
        m_tool->cancel();
        m_note->abandon();
    }
    if (changes & Change::Scene)
        m_keepsFitting = false;
    m_camera.yAxis = m_document.scene().settings.yAxis;
    if (changes & (Change::Options | Change::Classroom | Change::History))
        adoptTheme();
    if (changes & Change::Selection)
        speak();
    const bool wasLevel = m_isLevel;
    if (changes & Change::History)
        m_isLevel = lockedGoalOf(m_document.scene()) != nullptr;
    if (m_isLevel && !wasLevel)
        setTool(ToolId::Wall);
    if (changes & Change::Replaced) {
        setTool(m_document.scene().objects().empty() ? ToolId::Vector
                : m_isLevel                          ? ToolId::Wall
                                                     : restingTool());
        fit();
    }
    makeRoomForConstruction();
    redraw();
}

/// A worked construction reaches beyond its vectors. As one starts, the view widens to hold it.
void Canvas::makeRoomForConstruction() {
    const Playback& playback = m_document.playback();
    const Playback::Column* column =
        playback.isRunning() ? &playback.columns().at(playback.chosen()) : nullptr;
    const Algorithm* before = std::exchange(m_running, column ? column->algorithm : nullptr);
    if (!column || before == m_running || kindsFor(playback.question()).front() != Kind::Vector ||
        m_tool->isBusy())
        return;
    if (m_keepsFitting)
        fit();
    else
        widenTo(column->trace->frame(0));
}

void Canvas::widenTo(chalkline::Box needed) {
    constexpr double labelRoomPixels = 48;
    if (needed.isEmpty() ||
        m_camera.view().contains(needed.grown(labelRoomPixels / 2 * m_camera.pixel())))
        return;
    needed = needed.grown(labelRoomPixels * m_camera.pixel());
    needed.include(m_camera.view());
    Camera camera = m_camera;
    camera.fit(needed, labelRoomPixels / 2, camera.scale);
    setCamera(camera);
}

void Canvas::redraw() {
    m_stage->conceal(m_note->editedId());
    m_stage->display(m_document, sheet());
    m_closeUp->display(m_document.playback(), m_camera);
    m_sliders->refresh();
    if (const bool isEmpty = m_document.scene().objects().empty();
        std::exchange(m_wasEmpty, isEmpty) != isEmpty)
        viewport()->update(); // The invitation to draw belongs to no item.
    showTool();
}

void Canvas::showTool() {
    Figure overlay = m_tool->overlay();
    if (m_pointerAt && m_document.presentation().isOn())
        overlay.add(mark::Dot{*m_pointerAt, Ink::Highlight, mark::Dot::Look::Halo, 18});
    if (const auto at = keyboardPosition()) {
        overlay.add(mark::Disc{*at, 14 * m_theme.markScale * m_camera.pixel(), Ink::Black, 0,
                               Stroke{Ink::Black, Weight::Normal, Dash::Dashed}});
        overlay.add(Label{*at, coordinatesText(*at), Ink::Black, {1, -1}, Label::Role::Remark, 18});
    }
    m_stage->displayOverlay(overlay, sheet());
    viewport()->setCursor(
        std::array{Qt::ArrowCursor, Qt::CrossCursor, Qt::IBeamCursor, Qt::SizeAllCursor,
                   Qt::PointingHandCursor, Qt::OpenHandCursor, Qt::ClosedHandCursor}
            .at(static_cast<std::size_t>(m_pan && m_pan->hasMoved ? Cursor::ClosedHand
                                                                  : m_tool->cursor())));
    emit hintChanged(hint());
}

QString Canvas::hint() const {
    if (m_crosshair)
        return tr(
            "The arrows move the crosshair, and Enter clicks. Enter twice finishes an outline.");
    if (focusedHandle())
        return tr("The arrows move this handle. N goes to the next, Insert adds a vertex, and Esc "
                  "lets go.");
    if (m_document.presentation().isOn() && m_toolId == ToolId::Select)
        return tr("Page Down goes on, and Page Up goes back. Esc ends the show.");
    if (m_note->isOpen())
        return tr("Enter finishes, Shift+Enter starts a new line, and Esc cancels.");
    if (m_document.playback().isRunning() && m_toolId == ToolId::Select && !m_tool->isBusy())
        return tr("← and → step, Space plays, and Esc ends the run. Drag anything, or nudge it "
                  "with Shift and an arrow.");
    return QString::fromStdString(m_tool->hint());
}

void Canvas::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    setSceneRect(viewport()->rect());
    m_camera.size = {static_cast<double>(viewport()->width()),
                     static_cast<double>(viewport()->height())};
    if (m_keepsFitting)
        fit();
    else
        setCamera(m_camera);
}

void Canvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (m_showsFocus) {
        painter->setPen(QPen(look::accent, 4));
        painter->drawRect(viewport()->rect());
    }
    if (!m_document.scene().objects().empty() || m_toolId != ToolId::Vector)
        return;
    const QString invitation = tr("Drag anywhere to draw a vector");
    painter->setFont(bundledFont(17, QFont::Medium));
    QRectF box =
        painter->boundingRect(QRectF(), Qt::AlignLeft, invitation).adjusted(-18, -10, 18, 10);
    box.moveCenter({m_camera.size.x / 2, 48});
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(look::accentWash);
    painter->drawRoundedRect(box, 10, 10);
    painter->setPen(look::accentText);
    painter->drawText(box, Qt::AlignCenter, invitation);
}

} // namespace chalkline
