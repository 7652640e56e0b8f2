#pragma once

#include <QByteArray>
#include <QString>

namespace chalkline::fuzz {

/// Gives any bytes to one of our parsers: "formula", or the ending of a file. Returns the promise
/// that it broke, or an empty string.
QString brokenPromise(const QString& parser, const QByteArray& bytes);

} // namespace chalkline::fuzz
