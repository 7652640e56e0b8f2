#pragma once

class QObject;

namespace chalkline {

class Document;

/// Gives a document the time, and a tick for each frame while anything in it moves.
void runClock(Document& document, QObject* owner);

} // namespace chalkline
