#pragma once

#include "core/topics/topic.h"

namespace chalkline {

/// How a ball bounces, by each method that is running on it.
Topic collisionTopic();

/// The game: how many walls the player has used to steer a ball to the goal.
Topic deflectionTopic();

} // namespace chalkline
