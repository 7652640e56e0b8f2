#pragma once

#include "app/files/loaded.h"
#include "core/numbers/result.h"

class QByteArray;

namespace chalkline {

/// A GeoGebra file. Its scripts are never run.
Result<Loaded> readGgb(const QByteArray& archive, Dependents dependents = Dependents::Live);

/// The same for the geogebra.xml inside.
Result<Loaded> readGeoGebraXml(const QByteArray& xml, Dependents dependents = Dependents::Live);

} // namespace chalkline
