#pragma once

#include "core/session/view_options.h"

class QByteArray;
class QSettings;

namespace chalkline {

/// A value that is missing or damaged gives its default.
ViewOptions readViewOptions(const QSettings& settings);
void writeViewOptions(QSettings& settings, const ViewOptions& options);

/// The grid steps on offer.

/// For Qt's own records of a window, which it trusts. One that is damaged reads as empty.
QByteArray readSealed(const QSettings& settings, const char* key);
void writeSealed(QSettings& settings, const char* key, const QByteArray& bytes);
} // namespace chalkline
