#pragma once

#include "core/formula/expression.h"
#include "core/session/tone.h"

namespace chalkline {

class Document;

/// The line that formulas are typed on. What it would make is previewed until it is entered.
class InputLine {
public:
    struct Feedback {
        Message message;
        std::optional<Span> underlined;
    };

    explicit InputLine(Document& document) : m_document(document) {}

    Feedback preview(const std::string& typed);
    /// None if the line was taken.
    std::optional<Feedback> enter(const std::string& typed);
    /// Returns whether there was a preview to take away.
    bool endPreview();
    /// For when another scene has come, and taken the preview with it.
    void forgetPreview() { m_isPreviewing = false; }

private:
    std::string lineToSave(const std::string& typed) const;

    Document& m_document;
    bool m_isPreviewing = false;
};

} // namespace chalkline
