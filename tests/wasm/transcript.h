#pragma once

#include "core/session/session.h"

#include <string>

namespace chalkline::test {

/// All that a host would show of a session, as text. Places are given to a hundredth of a pixel,
/// since C libraries differ in the last bit of a sine.
std::string transcriptOf(Session& session);

} // namespace chalkline::test
