#pragma once

#include "core/format/text_place.h"
#include "core/numbers/result.h"

#include <QByteArray>

#include <string_view>

class QXmlStreamReader;

namespace chalkline {

/// Text in UTF-8 with "\n" line ends, from what editors really save: UTF-8, UTF-16 or UTF-32, with
/// or without a byte-order mark, or else Windows-1252.
QByteArray decodeText(QByteArray bytes);

/// Where an XML reader has got to.
std::string placeIn(const QXmlStreamReader& xml);

/// Readers throw this from deep in a structure; their entry points turn it into a Result.
struct ReadFailure {
    Error error;
};

template <class Read>
auto catchingFailure(Read&& read) -> Result<decltype(read())> {
    try {
        return read();
    } catch (const ReadFailure& failure) {
        return failure.error;
    }
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace chalkline
