#include "core/released/scene_figure.h"

#include "core/topics/in_focus.h"

namespace chalkline {

Figure annotationFigure(const Focus& focus, const Annotations& annotations,
                        const Notation& notation) {
    return marksOf({Scene(), focus, notation, annotations});
}

} // namespace chalkline
