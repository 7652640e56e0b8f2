#pragma once

#include "core/drawing/math.h"
#include "core/scene/scene.h"
#include "core/teaching/notation.h"

/// A lesson's words. Mathematics between dollar signs is typeset, and a formula in braces shows its
/// value. Each host has a library for the Markdown round them.
namespace chalkline {

struct Prose {
    /// The first of the private-use characters that stand for `maths`, in order.
    static constexpr char32_t firstPlaceholder = 0xE000;
    static constexpr std::size_t mostMaths = 256;

    std::string markdown;
    std::vector<Math> maths;

    /// Adds Markdown. Its braces and dollars are looked at only if a scene is given.
    Prose& add(std::string_view text, const Scene* scene = nullptr, const Notation& notation = {});
    /// The same for plain text, in which nothing else is a mark.
    Prose& addPlain(std::string_view text, const Scene* scene = nullptr,
                    const Notation& notation = {});
    /// Past `mostMaths` it is written out.
    Prose& addMath(Math math);
};

/// The text with a backslash before each dollar and brace that would be taken as above.
std::string withNothingLive(const std::string& text, const Scene& scene);

/// Those sentences of some Markdown that show a value, without their emphasis, and each followed by
/// a space.
std::string liveSentencesOf(std::string_view text, const Scene& scene);

/// A plain text on one line, with its mathematics and values written out.
std::string flattened(const std::string& text, const Scene& scene, const Notation& notation);

} // namespace chalkline
