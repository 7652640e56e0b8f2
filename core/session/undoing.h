#pragma once

#include <optional>
#include <string>

namespace chalkline {

class Document;

/// Undo and Redo as the user sees them. The scene's history is one of three: drags of running balls
/// and edits of pages change no scene, so they are kept apart, and each knows its place among the
/// edits.
///
/// These two say what would be undone or redone, to follow the word in a menu. None if nothing
/// would.
std::optional<std::string> nextUndo(const Document& document);
std::optional<std::string> nextRedo(const Document& document);

void undo(Document& document);
void redo(Document& document);

} // namespace chalkline
