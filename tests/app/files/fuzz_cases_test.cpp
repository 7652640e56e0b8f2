#include "tests/fuzz/properties.h"
#include "tests/support/test.h"

#include <QDirIterator>

namespace chalkline {

/// The fuzzers' seeds, and every input with which one of them has found a fault.
class FuzzCasesTest : public QObject {
    Q_OBJECT

private slots:
    void noParserBreaksAPromise() {
        int seen = 0;
        for (QDirIterator files(CHALKLINE_SOURCE_DIR "/tests/fuzz/cases", QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++seen) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString broken =
                fuzz::brokenPromise(files.fileInfo().dir().dirName(), file.readAll());
            QVERIFY2(broken.isEmpty(), qPrintable(file.fileName() + ": " + broken));
        }
        QVERIFY(seen >= 7);
    }
};

CHALKLINE_TEST(FuzzCasesTest)

} // namespace chalkline

#include "fuzz_cases_test.moc"
