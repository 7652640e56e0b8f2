#pragma once

#include "core/scene/scene.h"
#include "core/session/signal.h"

#include <map>

namespace chalkline {

class Document;

/// The values of sliders that are being dragged or animated. They lie over whatever scene is shown,
/// so other things can be dragged meanwhile, and become one undo step when they come to rest.
class SliderMotion {
public:
    explicit SliderMotion(Document& document);

    bool isIdle() const { return m_moving.empty(); }
    bool isAnimating(ObjectId id) const;
    bool isAnimating() const;

    /// A lesson may give it, and then the two below do nothing.
    bool canMove(ObjectId id) const;
    void drag(ObjectId id, double value);
    void animate(ObjectId id);

    /// Ends a drag or an animation, and keeps the value.
    void settle(ObjectId id);
    void settleAll();

    /// Lets go of the sliders that differ between two committed scenes, as after an undo.
    void releaseChanged(const Scene& before, const Scene& after);
    void clear() { m_moving.clear(); }

    void applyTo(Scene& scene) const;

    /// Catches up with the document's clock.
    void tick();

    Signal<> moved;

private:
    struct Motion {
        double value = 0;
        std::optional<double> startedAt; ///< When an animation would have been at the left end.
    };

    Document& m_document;
    std::map<ObjectId, Motion> m_moving;
};

} // namespace chalkline
