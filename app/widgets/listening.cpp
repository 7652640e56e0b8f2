#include "app/widgets/listening.h"

#include "core/session/document.h"

namespace chalkline {

QString explained(const Error& error) {
    return QString::fromStdString(asSentence(error));
}

} // namespace chalkline
