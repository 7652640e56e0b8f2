#pragma once

#include "core/drawing/layout.h"

namespace chalkline {

/// A mask over the whole page, and each shade's name in a roomy part of its region.
void addShading(Picture& picture, const mark::Shading& shading, const Sheet& sheet);

} // namespace chalkline
