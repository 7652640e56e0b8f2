#pragma once

#include "core/topics/in_focus.h"

namespace chalkline {

class Document;

/// How the document is being looked at just now. It lasts until the document next changes.
Inquiry inquiryOf(const Document& document);

} // namespace chalkline
