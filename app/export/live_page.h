#pragma once

#include "core/session/live_content.h"

#include <QByteArray>

namespace chalkline {

/// Why this build cannot make live pages, if it cannot.
std::optional<Error> whyNoLivePage();

/// One HTML file that holds the content and all that runs it; or, if the content reports to a
/// platform, that file in a SCORM 1.2 package. The built-in lessons are added if it has the
/// library.
Result<QByteArray> writeLivePage(LiveContent content);

} // namespace chalkline
