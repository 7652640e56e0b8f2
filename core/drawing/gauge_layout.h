#pragma once

#include "core/drawing/layout.h"

namespace chalkline {

void addGauge(Picture& picture, const mark::Gauge& gauge, const Sheet& sheet);

} // namespace chalkline
