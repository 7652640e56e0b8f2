#include "app/files/clipboard.h"

#include "app/files/load.h"
#include "core/text/words.h"

#include <QMimeData>
#include <QUrl>

namespace chalkline {

Result<Loaded> loadMimeData(const QMimeData* data, ReadRequest request) {
    const Error nothing{{}, tr("there are no objects, cells, shapes or file in it")};
    if (!data)
        return nothing;
    if (const QUrl url = data->urls().value(0); url.isLocalFile())
        return loadFile(url.toLocalFile(), request);
    // Text comes first, since a spreadsheet offers a picture of its cells as well.
    if (const QString text = data->text();
        std::any_of(text.begin(), text.end(), [](QChar c) { return c.isDigit(); }))
        return loadBytes(text.toUtf8(), {}, request);
    for (const char* type : {"image/svg+xml", "image/png"})
        if (data->hasFormat(type))
            return loadBytes(data->data(type));
    return nothing;
}

} // namespace chalkline
