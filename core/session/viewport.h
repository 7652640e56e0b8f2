#pragma once

#include "core/drawing/layout.h"
#include "core/geometry/projection.h"
#include "core/session/changes.h"
#include "core/session/signal.h"

namespace chalkline {

class Document;
struct Algorithm;

/// Which part of the plane is shown, or of the view of space, and in what theme.
class Viewport {
public:
    /// `covered` gives the part of the page, along its top, that the host has put sliders over.
    Viewport(Document& document, const TextMetrics& metrics, std::function<Box()> covered);

    const Camera& camera() const { return m_camera; }
    const Theme& theme() const { return m_theme; }
    Sheet sheet() const { return {m_camera, m_theme, m_metrics}; }

    /// Where a point is seen, on the page.
    Vec2 toPage(Vec3 point) const;

    void setCamera(const Camera& camera);
    /// A view that the user has set keeps its centre, less `drift`: how far the page's centre has
    /// moved on the screen, where the drawing should not move with it.
    void resize(Vec2 size, Vec2 drift = {});
    void pan(Vec2 pixels);
    /// The scene point under `pagePoint` stays there.
    void zoom(double factor, Vec2 pagePoint);

    /// Shows the whole scene, and goes on doing so through resizes until the user moves the view.
    void fit();
    /// Shows the view that a lesson's page was captured with, or else fits.
    void frameNewScene();
    /// Zooms out, if it must, until this is in view as well.
    void widenTo(Box needed);
    /// Fits if the sliders lie over the scene or over any of this ink.
    void clearSliders(const Box& ink);

    /// While a gesture is under way, the view holds still.
    void follow(Changes changes, bool isBusy);

    Signal<> aboutToMove;
    Signal<> moved;

private:
    /// What the view does when the page is resized.
    enum class Hold { Fit, PagesView, Centre };

    void move(const Camera& camera, Hold hold);
    void adoptTheme();
    void followSpace(Changes changes);
    Figure figureToFit() const;
    std::vector<Box> partsInView() const;

    Document& m_document;
    const TextMetrics& m_metrics;
    std::function<Box()> m_covered;
    Camera m_camera;
    Theme m_theme;
    Hold m_hold = Hold::Fit;
    const Algorithm* m_running = nullptr;
    std::string m_askedTopic;
    std::optional<Projection> m_projection;
    std::optional<Vec3>
        m_pivot; ///< What stays put as the view turns. Found when it is first needed.
    std::optional<Camera> m_cameraOfPlane; ///< The user's own, to come back to from space.
};

} // namespace chalkline
