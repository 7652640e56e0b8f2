#pragma once

#include "app/files/import.h"

class QByteArray;

namespace chalkline {

/// A GeoGebra file's visible points, vectors, segments, rays and polygons, as they stand. Its
/// commands are only read for their ends and vertices, and its scripts are never run.
Result<Loaded> readGgb(const QByteArray& archive);

/// The same for the geogebra.xml inside.
Result<Loaded> readGeoGebraXml(const QByteArray& xml);

} // namespace chalkline
