#pragma once

#include <QString>

namespace chalkline {

/// Any text as ASCII that pdflatex sets as it stands, with no package. A character that its fonts
/// lack is given by its code, as [U+70B9].
QString texText(const QString& text);

} // namespace chalkline
