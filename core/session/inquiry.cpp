#include "core/session/inquiry.h"

#include "core/session/document.h"

namespace chalkline {

Inquiry inquiryOf(const Document& document) {
    return {document.scene(),
            document.focus(),
            document.notation(),
            document.options().annotations,
            document.view(),
            document.balls().run(),
            document.playback().showsPitfalls()};
}

} // namespace chalkline
