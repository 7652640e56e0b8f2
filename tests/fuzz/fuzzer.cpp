// libFuzzer's entry point. The build makes one program of it for each CHALKLINE_PARSER.

#include "tests/fuzz/properties.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const QString broken = chalkline::fuzz::brokenPromise(
        CHALKLINE_PARSER, QByteArray(data, static_cast<qsizetype>(size)));
    if (!broken.isEmpty())
        qFatal("%s", qPrintable(broken));
    return 0;
}
