#pragma once

#include <string>

namespace chalkline {
class Document;
}

namespace chalkline::web {

/// What is open, with any changes to it: a scene, a lesson, or a round of Practice.
std::string editorStateOf(const Document& document);

/// False, with nothing changed, if the text holds no such state.
bool restoreEditorState(Document& document, const std::string& text);

} // namespace chalkline::web
