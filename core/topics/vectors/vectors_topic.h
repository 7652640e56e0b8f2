#pragma once

#include "core/topics/topic.h"

namespace chalkline {

/// The measures of one vector, or of two and of the pair. There is a card for each.
Topic vectorsTopic();

/// What each formula comes to. It is only reported, since the list of objects shows the same.
Topic formulasTopic();

} // namespace chalkline
