#pragma once

#include "core/topics/topic.h"

namespace chalkline {

/// The working of the derived object, line, circle or matrix that was chosen last.
Topic workingTopic();

/// The values that are pinned to the canvas, for the presenter and an export's cards.
Topic pinnedTopic();

/// Each object's kind and value, and what it follows. It is only reported.
Topic valuesTopic();

} // namespace chalkline
