#pragma once

#include "app/web/browser.h"
#include "core/classroom/prose.h"
#include "core/topics/findings.h"

namespace chalkline::web {

/// As real text, in elements that the style sheet stacks and brackets.
Markup mathElement(const Math& math, const Theme& theme);

/// The script reads the Markdown, and puts the mathematics in its places.
Markup proseElement(const Prose& prose, const Theme& theme);

/// With no label it is decoration.
Markup pictureElement(const Picture& picture, Browser& browser, const std::string& label = {});

Markup thumbnailElement(const Thumbnail& thumbnail, Vec2 size, YAxis yAxis, const Theme& theme,
                        Browser& browser);

} // namespace chalkline::web
