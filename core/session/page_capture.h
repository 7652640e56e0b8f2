#pragma once

#include "core/classroom/lesson.h"

/// Between a lesson's page and the document, both ways.
namespace chalkline {

class Document;

/// The document as it is now, with no words yet.
LessonPage capturePage(const Document& document);

/// Opens `scene` in the document, framed and drawn as the page asks.
/// The view also holds `worked`, the bounds of what has been done on the page.
void stagePage(Document& document, const LessonPage& page, Scene scene, const Box& worked);

/// Gives the document the page's selection, ghosts and steps.
void setPageGoing(Document& document, const LessonPage& page);

} // namespace chalkline
