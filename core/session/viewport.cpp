#include "core/session/viewport.h"

#include "core/drawing/framing.h"
#include "core/session/teaching_layer.h"
#include "core/teaching/space_figure.h"
#include "core/topics/in_focus.h"

#include <utility>

namespace chalkline {
namespace {

/// Null unless a construction on vectors, or in space, is being stepped through.
const Playback::Column* constructionIn(const Playback& playback) {
    const Question question = playback.question();
    const bool reachesOut = playback.isRunning() && (arrowOf(playback.objects().front()->shape) ||
                                                     !formOf(question).roles.empty() ||
                                                     topicWithQuestion(question).waitsToBeAsked);
    return reachesOut ? &playback.columns().at(playback.chosen()) : nullptr;
}

} // namespace

Viewport::Viewport(Document& document, const TextMetrics& metrics, std::function<Box()> covered)
    : m_document(document), m_metrics(metrics), m_covered(std::move(covered)) {
    adoptTheme();
}

void Viewport::move(const Camera& camera, Hold hold) {
    aboutToMove();
    m_hold = hold;
    m_camera = camera;
    m_document.setView(camera.view(), hold != Hold::Fit);
    moved();
}

void Viewport::setCamera(const Camera& camera) {
    move(camera, Hold::Centre);
}

// The whole scene, the same with its marks, and each object of the steps.
std::vector<Box> Viewport::partsInView() const {
    std::vector parts{boundsOf(m_document.scene()), boundsOf(figureToFit())};
    for (const ObjectPtr& object : m_document.playback().objects())
        if (object && !m_projection)
            parts.push_back(boundsOf(object->shape));
    std::erase_if(
        parts, [this](const Box& box) { return box.isEmpty() || !m_camera.view().contains(box); });
    return parts;
}

void Viewport::resize(Vec2 size, Vec2 drift) {
    constexpr double barPixels = 36; // Less than that is no panel opening.
    const bool losesRoom = size.y < m_camera.size.y - barPixels && !m_document.isPreviewing() &&
                           m_hold == Hold::Centre;
    const std::vector<Box> inView = losesRoom ? partsInView() : std::vector<Box>();
    m_camera.size = size;
    adoptTheme();
    if (m_hold == Hold::Fit)
        fit();
    else if (m_hold == Hold::PagesView)
        frameNewScene();
    else
        pan(-drift);
    const auto isCovered = [this](const Box& box) { return !m_camera.view().contains(box); };
    if (std::any_of(inView.begin(), inView.end(), isCovered)) // The steps have opened over it.
        fit();
}

void Viewport::pan(Vec2 pixels) {
    Camera camera = m_camera;
    camera.pan(pixels);
    setCamera(camera);
}

void Viewport::zoom(double factor, Vec2 pagePoint) {
    Camera camera = m_camera;
    camera.zoom(factor, pagePoint);
    setCamera(camera);
}

Figure Viewport::figureToFit() const {
    const Playback& playback = m_document.playback();
    const Playback::Column* column = constructionIn(playback);
    // A step of an asked topic may reach as far as it likes, as a sliver's circle does. Its frame
    // says what is worth seeing.
    const bool isFramed = column && topicWithQuestion(playback.question()).waitsToBeAsked;
    Figure marks = isFramed ? Figure() : teachingFigure(m_document);
    if (column) {
        marks.append(column->trace->figure(column->trace->size() - 1, 1));
        if (const Box all = column->trace->frame(0); isFramed && !all.isEmpty())
            marks.add(mark::Line{{all.min, all.max}, {}});
    }
    marks.append(m_document.traces().figure(m_document.scene()));
    // Where the steps leave little room, it goes to the objects that they are about.
    constexpr double shortPage = 300;
    if (m_camera.size.y < shortPage && playback.isRunning() && !m_projection &&
        !formOf(playback.question()).readsWholeScene) {
        const Trace& trace = *playback.columns().at(playback.chosen()).trace;
        marks.append(thumbnailFigure(trace, trace.size() - 1, playback.thumbnailObjects()));
        return marks;
    }
    Figure figure = framingFigure(m_document.scene(), marks);
    if (const Box& field = m_document.framing().field; !field.isEmpty())
        figure.add(mark::Line{{field.min, field.max}, {}});
    return figure;
}

void Viewport::fit() {
    const double margin = std::min(22.0, m_camera.size.y / 16);
    constexpr double comfortableScale = 64;
    const Scene& scene = m_document.scene();
    const double sliderRoom = std::clamp(m_covered().max.y, 0.0, m_camera.size.y / 2);
    const double buttonRoom =
        askedTopicOf(m_document.focus()) ? std::min(22.0, m_camera.size.y / 12) : 0;
    Sheet fitting = sheet();
    fitting.camera.size.y -= sliderRoom + buttonRoom;
    fitting.camera.centre = {};
    fitting.camera.scale = Camera().scale;
    if (projectionOf(scene) || !boundsOf(scene).isEmpty()) {
        const Figure figure = figureToFit();
        // A small scene is not blown up to fill the window, but a tiny one still fills half of it.
        Camera half{.size = fitting.camera.size / 2};
        half.fit(boundsOf(figure), 0);
        fitting.camera = cameraFitting(
            figure, fitting, margin,
            looksLikeMap(scene) ? Camera::anyScale
                                : std::max(comfortableScale * m_theme.markScale, half.scale));
    }
    fitting.camera.size = m_camera.size;
    fitting.camera.pan({0, (sliderRoom - buttonRoom) / 2});
    move(fitting.camera, Hold::Fit);
}

void Viewport::frameNewScene() {
    const std::optional<Box>& view = m_document.framing().view;
    if (!view)
        return fit();
    Camera camera = m_camera;
    camera.fit(*view, 0);
    move(camera, Hold::PagesView);
}

void Viewport::widenTo(Box needed) {
    constexpr double labelRoomPixels = 48;
    if (m_projection) // The floor and the planes may have grown too.
        return fit();
    if (needed.isEmpty() ||
        m_camera.view().contains(needed.grown(labelRoomPixels / 2 * m_camera.pixel())))
        return;
    needed = needed.grown(labelRoomPixels * m_camera.pixel());
    needed.include(m_camera.view());
    Camera camera = m_camera;
    camera.fit(needed, labelRoomPixels / 2, camera.scale);
    setCamera(camera);
}

void Viewport::clearSliders(const Box& ink) {
    const Box covered = m_covered();
    const Box bounds = boundsOf(m_document.scene());
    if (covered.meets(ink) || (!bounds.isEmpty() && covered.meets(m_camera.toPage(bounds))))
        fit();
}

void Viewport::adoptTheme() {
    m_theme = themeOf(m_document.options().theme);
    if (m_document.presentation().isOn()) {
        // A page of few pixels is on a screen that magnifies them already.
        constexpr Vec2 usualPage{520, 250};
        m_theme.textScale = std::clamp(
            std::min(m_camera.size.x / usualPage.x, m_camera.size.y / usualPage.y), 1.0, 1.5);
        m_theme.markScale = m_theme.textScale + 0.1;
    }
    // In a crowd, full-sized marks would only blot each other out, and be slow to paint.
    // In space, where the whole scene is always in view, that comes far sooner.
    const std::size_t crowd = projectionOf(m_document.scene()) ? 120 : 2000;
    if (m_document.scene().objects().size() > crowd)
        m_theme.markScale = 0.4;
}

Vec2 Viewport::toPage(Vec3 point) const {
    return m_camera.toPage(m_projection ? (*m_projection)(point) : point.foot());
}

void Viewport::followSpace(Changes changes) {
    const auto before = std::exchange(m_projection, projectionOf(m_document.scene()));
    if (changes & Change::Scene)
        m_pivot.reset();
    if (changes & Change::Replaced) {
        m_cameraOfPlane.reset();
    } else if (m_projection && !before) {
        m_cameraOfPlane = m_hold == Hold::Fit ? std::nullopt : std::optional(m_camera);
        fit();
    } else if (before && !m_projection) {
        if (m_cameraOfPlane)
            setCamera(
                {m_cameraOfPlane->centre, m_cameraOfPlane->scale, m_camera.size, m_camera.yAxis});
        else
            fit();
    } else if (before && (changes & Change::Turn)) {
        if (!m_pivot)
            m_pivot = roomOf(m_document.scene()).centre();
        Camera camera = m_camera;
        camera.centre = camera.centre + (*m_projection)(*m_pivot) - (*before)(*m_pivot);
        move(camera, m_hold == Hold::Fit ? Hold::Fit : Hold::Centre);
    }
}

void Viewport::follow(Changes changes, bool isBusy) {
    const std::string& asked = m_document.scene().settings.askedTopic;
    const bool isAskedAnew = std::exchange(m_askedTopic, asked) != asked; // That moves nothing.
    if ((changes & Change::Scene) && !isAskedAnew)
        m_hold = Hold::Centre;
    m_camera.yAxis = m_document.scene().settings.yAxis;
    if (changes & (Change::Options | Change::Classroom | Change::History))
        adoptTheme();
    if (changes & (Change::Scene | Change::Turn))
        followSpace(changes);
    if (changes & Change::Replaced)
        frameNewScene();

    // A worked construction reaches beyond its objects. As one starts, the view widens to hold it.
    const Playback::Column* column = constructionIn(m_document.playback());
    const Algorithm* before = std::exchange(m_running, column ? column->algorithm : nullptr);
    if (!column || before == m_running || isBusy || m_hold == Hold::PagesView)
        return;
    if (m_hold == Hold::Fit)
        fit();
    else
        widenTo(column->trace->frame(0));
}

} // namespace chalkline
