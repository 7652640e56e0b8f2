#pragma once

#include "app/panels/number_fields.h"
#include "core/scene/object.h"

namespace chalkline {

class Document;

/// The numbers of an object that are not coordinates: a slider's range, a radius, a surface.
std::vector<NumberField> numberFieldsOf(const Object& object, Document& document);

/// Gravity, drag, the top speed and, if it is on, the box to wrap around in.
std::vector<NumberField> environmentFields(Document& document);

} // namespace chalkline
