#pragma once

#include "app/document/view_options.h"

class QSettings;

namespace chalkline {

/// A value that is missing or damaged gives its default.
ViewOptions readViewOptions(const QSettings& settings);
void writeViewOptions(QSettings& settings, const ViewOptions& options);

/// The grid steps on offer.
inline constexpr std::array gridSteps{1.0, 0.5, 0.1};

} // namespace chalkline
