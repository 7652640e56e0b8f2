#pragma once

#include "core/numbers/result.h"

#include <QByteArray>

#include <string>

/// The scene that an exported picture carries inside it.
namespace chalkline {

/// In SVG it is the text of a `scene` element in this namespace, in Base64.
constexpr auto sceneNamespace = "urn:chalkline:scene";

/// In PNG it is a private chunk. Text chunks will not do, since readers drop long ones.
QByteArray pngWithScene(QByteArray png, const std::string& scene);
Result<QByteArray> sceneInPng(const QByteArray& png);

bool isPng(const QByteArray& bytes);

} // namespace chalkline
