#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Other ways to write what formulas have a standard spelling for.
namespace chalkline {

/// The first `length` bytes of some text, and what they mean in the standard spelling.
struct Spelling {
    std::size_t length = 0;
    std::string standard;
};

/// A pasted or dead-key sign such as ½, ∗ or ⁻², if the text starts with one.
std::optional<Spelling> signAt(std::string_view text);
/// A LaTeX command such as \cdot or \vec{u}, if the text starts with one that is known.
std::optional<Spelling> latexAt(std::string_view text);
/// A compass direction such as N40°E or SW, as a call of `bearing`.
std::optional<Spelling> compassAt(std::string_view text);

/// In ASCII only.
std::string lowerCase(std::string_view text);

} // namespace chalkline
