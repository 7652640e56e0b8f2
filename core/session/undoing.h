#pragma once

#include <optional>
#include <string>

namespace chalkline {

class Document;

/// Undo and Redo as the user sees them. The scene's history is one of three: drags of running balls
/// and deleted pages change no scene, so they are kept apart, and each knows its place among the
/// edits.
class Undoing {
public:
    explicit Undoing(Document& document) : m_document(document) {}

    /// What would be undone or redone, to follow the word in the menu. None if there is nothing.
    std::optional<std::string> nextUndo() const;
    std::optional<std::string> nextRedo() const;

    void undo();
    void redo();

private:
    Document& m_document;
};

} // namespace chalkline
