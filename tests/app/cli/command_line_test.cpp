#include "app/files/scene_format.h"
#include "tests/support/driver.h"
#include "tests/support/program.h"

#include <QJsonArray>
#include <QJsonObject>

namespace chalkline {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndVersionNeedNoDisplay() {
        VERIFY_CONTAINS(test::runProgram({"--help"}).out, "chalkline report FILE");
        QCOMPARE(test::runProgram({"--version"}).out, "chalkline " CHALKLINE_VERSION "\n");
        QCOMPARE(test::runProgram({"export", "--help"}).status, 0);
        VERIFY_CONTAINS(test::runProgram({}).err, "no display");
    }

    void wrongUsageIsStatusTwo() {
        for (const QStringList& words : {QStringList{"report"},
                                         {"reprot", "a.chalk"},
                                         {"--frobnicate"},
                                         {"report", test::examplePath, "--jsno"},
                                         {"export", test::examplePath},
                                         {"export", test::examplePath, "a.bmp"}}) {
            const test::Run run = test::runProgram(words);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "Usage");
        }
    }

    void theJsonReportHasEveryList() {
        const QJsonDocument report =
            test::runProgram({"report", test::examplePath, "--json"}).json();
        QCOMPARE(report["vectors"][1]["exact"]["magnitude"], "√10");
        QCOMPARE(report["vectorPairs"][0]["projection"], (QJsonArray{-0.5, 1.5}));
        QCOMPARE(report["containment"][0]["winding"],
                 (QJsonObject{{"result", "inside"}, {"number", -2}}));
        QCOMPARE(report["rays"][0]["traversal"].toArray().size(), 12);
        QVERIFY(report["rayHits"][0]["exact"].isNull());
    }

    void namesNarrowTheReport() {
        const test::Run run = test::runProgram({"report", test::examplePath, "Star", "P"});
        VERIFY_CONTAINS(run.out, "Outside (2 crossings: even)");
        QVERIFY(!run.out.contains("Vector"));
        const test::Run unknown = test::runProgram({"report", test::examplePath, "Nobody"});
        QCOMPARE(unknown.status, 1);
        VERIFY_CONTAINS(unknown.err, "welcome.chalk: there is no object called \"Nobody\"");
    }

    void aTraceEndsInTheReportedResult() {
        const QJsonDocument report =
            test::runProgram({"report", test::examplePath, "--json"}).json();
        const QJsonDocument trace =
            test::runProgram({"trace", test::examplePath, "crossing", "Star", "P", "--json"})
                .json();
        QCOMPARE(trace["result"], report["containment"][0]["crossing"]);
        QCOMPARE(
            trace["steps"][1]["values"],
            (QJsonObject{
                {"edge", 1}, {"a", QJsonArray{13, 7}}, {"b", QJsonArray{16, -2}}, {"count", 1}}));
        QCOMPARE(trace["work"]["edges"], 5);
        VERIFY_CONTAINS(test::runProgram({"trace", test::examplePath, "dda", "r"}).out,
                        "Result: 9 cells");
        VERIFY_CONTAINS(test::runProgram({"trace", "--list"}).out, "\ndda-truncating ");
    }

    void aTraceSaysWhatItTakes() {
        for (const QStringList& names : {QStringList{"u", "v"}, {"P"}, {"P", "Nobody"}}) {
            const test::Run run =
                test::runProgram(QStringList{"trace", test::examplePath, "winding"} + names);
            QCOMPARE(run.status, names.size() == 2 ? 1 : 2);
            VERIFY_CONTAINS(run.err, "winding takes a point and a polygon");
        }
    }

    void tooManyPairsAskForNames() {
        Scene scene;
        ObjectMaker maker;
        for (int i = 0; i < 448; ++i)
            scene.add(maker.make(Vector{}));
        const test::Scratch scratch;
        const QString path = scratch.write("a.chalk", QByteArray::fromStdString(writeScene(scene)));
        VERIFY_CONTAINS(test::runProgram({"report", path}).err, "100,000 pairs");
        QCOMPARE(test::runProgram({"report", path, "u", "v"}).status, 0);
    }

    void anOversizedFileIsRefusedUnread() {
        const test::Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("a.chalk", "{"), qint64{257} << 20));
        VERIFY_CONTAINS(test::runProgram({"report", scratch.path("a.chalk")}).err, "256 MiB");
    }

    void aShortWriteKeepsTheOldFile() {
        const test::Scratch scratch;
        for (const char* name : {"old.chalk", "old.svg", "old.png"}) {
            const test::Run run =
                test::runProgram({"export", test::examplePath, scratch.write(name, "precious")},
                                 "trap '' XFSZ; ulimit -f 1");
            QCOMPARE(run.status, 1);
            VERIFY_CONTAINS(run.err, name);
            QCOMPARE(scratch.read(name), "precious");
        }
    }
};

CHALKLINE_TEST(CommandLineTest)

} // namespace chalkline

#include "command_line_test.moc"
