#pragma once

#include "core/numbers/result.h"

#include <QStringList>

#include <optional>

namespace chalkline {

/// The catalogue in `folder` for the first of these languages that has one. "pt-BR" takes pt_BR.mo,
/// or else pt.mo. Empty if English comes first, or if none has one.
QString catalogueFor(const QStringList& languages, const QString& folder);

/// Gives the core the catalogue of the system's language. CHALKLINE_LANGUAGE overrules that, with a
/// language or the path of a .mo file. After an error the language is English.
std::optional<Error> chooseLanguage();

/// The .mo file that was chosen, for a live page to carry. Empty for English.
const QByteArray& chosenCatalogue();

/// Sends Qt's `tr()` to the core's catalogue. Call it once the application object exists.
void shareCatalogueWithQt();

} // namespace chalkline
