
#include "tests/support/driver.h"
#include "tests/support/program.h"

#include <QtEndian>

namespace chalkline {

/// Where it can be, the input is so far over its limit that the work could never be done. So a
/// message shows that the refusal came first.
class LimitsTest : public QObject {
    Q_OBJECT

    static test::Run report(const QString& path) {
        return test::runProgram({"report", path, "--json"});
    }

    static QByteArray sceneOf(const QByteArray& objects) {
        return QByteArray("{'chalkline': 1, 'objects': [" + objects + "]}").replace('\'', '"');
    }

    static QByteArray numbered(const QByteArray& pattern, int count) {
        QByteArrayList objects;
        for (int i = 0; i < count; ++i)
            objects.append(QByteArray(pattern).replace('#', QByteArray::number(i)));
        return objects.join(',');
    }

    /// A row with an input that is at the limit, and one that is just over it.
    static void add(const char* name, const QString& ending, const QString& command, int limit,
                    const std::function<QByteArray(int)>& make, const QString& message) {
        QTest::newRow(name) << ending << command.split(' ') << make(limit) << make(limit + 1)
                            << message;
    }

    /// Its hull is a triangle, so that gift wrap has few steps to print.
    static QByteArray parabola(int count) {
        QByteArrayList points;
        for (int i = 0; i < count; ++i)
            points.append(
                QByteArray("[%1, %2]")
                    .replace("%1", QByteArray::number(i))
                    .replace("%2", QByteArray::number(i + 1 < count ? qint64{i} * i : 0)));
        return "{'type': 'polygon', 'name': 'S', 'rings': [[" + points.join(',') + "]]}";
    }

    static void addLimitsOfMethods() {
        for (const char* method : {"gift-wrap", "ear-clipping"})
            add(
                method, "chalk", QString("trace # %1 S").arg(method), 5000,
                [&](int count) { return sceneOf(parabola(count)); }, "limit of 5,000");
        add(
            "sat", "chalk", "trace # sat S T", 5000,
            [&](int count) {
                return sceneOf(
                    parabola(count - 3) +
                    ", {'type': 'polygon', 'name': 'T', 'rings': [[[0, -3], [1, -3], [0, -2]]]}");
            },
            "limit of 5,000");
        const QByteArray eye = "{'type': 'point', 'name': 'P', 'at': [0.5, 0.375]}, ";
        add(
            "sight's walls", "chalk", "trace # visibility-corners P", 5000,
            [&](int count) { return sceneOf(eye + parabola(count)); }, "limit of 5,000");
        // 98 walls cross 197. With their ends and the box's, that makes 19,904 corners.
        const QByteArray grating =
            numbered("{'type': 'segment', 'name': 'h#', 'from': [-1, #], 'to': [200, #]}", 98) +
            ',' +
            numbered("{'type': 'segment', 'name': 'v#', 'from': [#, -1], 'to': [#, 100]}", 197) +
            ',';
        add(
            "sight's corners", "chalk", "trace # visibility-corners P", 48,
            [&](int count) {
                return sceneOf(
                    eye + grating +
                    numbered("{'type': 'segment', 'name': 's#', 'from': [#, 101], 'to': [#, 102]}",
                             count));
            },
            "limit of 20,000");
        add(
            "filled cells", "chalk", "trace # scanline S", 1000,
            [](int side) {
                return sceneOf(
                    QByteArray(
                        "{'type': 'polygon', 'name': 'S', 'rings': [[[1, 1], [1000, 1], [1, #]]]}")
                        .replace('#', QByteArray::number(side)));
            },
            "1,000,000 cells");
    }

private slots:
    void eachIsRefusedByNameAndValue_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("vertices.wkt")
            << "POLYGON ((" + QByteArray("0 0,").repeated(2'000'000) + "1 1))"
            << "2,000,000 vertices";
        QTest::newRow("vertices.csv") << QByteArray("0,0\n").repeated(2'000'001) + "1,1"
                                      << "2,000,000 vertices";
        QTest::newRow("objects.chalk")
            << sceneOf(numbered("{'type': 'point', 'name': 'P#', 'at': [0, 0]}", 100'001))
            << "100,000 objects";
        QTest::newRow("coordinate.chalk")
            << sceneOf("{'type': 'point', 'name': 'P', 'at': [0, 1.1e15]}") << "limit of 1e15";
        QTest::newRow("cells.chalk")
            << sceneOf("{'type': 'ray', 'name': 'r', 'from': [0, 0], 'to': [1e15, 1]}")
            << "1,000,000 cells";
        QTest::newRow("pairs.chalk")
            << sceneOf(numbered("{'type': 'vector', 'name': 'u#', 'components': [1, 2]}", 20'000))
            << "100,000 pairs";

        QFile archive(CHALKLINE_SOURCE_DIR "/tests/fixtures/construction.ggb");
        QVERIFY(archive.open(QIODevice::ReadOnly));
        QByteArray bomb = archive.readAll();
        for (const auto& [header, sizeAt] : {std::pair("PK\1\2", 24), std::pair("PK\3\4", 22)})
            for (qsizetype at = 0; (at = bomb.indexOf(header, at)) >= 0; ++at)
                qToLittleEndian<quint32>(3'000'000'000, bomb.data() + at + sizeAt);
        QTest::newRow("unzipped.ggb") << bomb << "256 MiB";
    }

    void eachIsRefusedByNameAndValue() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        const test::Scratch scratch;
        const test::Run run = report(scratch.write(QTest::currentDataTag(), content));
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.err, message);
    }

    void theLastThatFitsIsTakenAndTheNextRefused_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<QByteArray>("under");
        QTest::addColumn<QByteArray>("over");
        QTest::addColumn<QString>("message");
        addLimitsOfMethods();
        const auto formula = [](const char* pattern) {
            return [pattern](int count) {
                return sceneOf("{'type': 'formula', 'name': 'a', 'expression': '" +
                               QByteArray(pattern).replace('#', QByteArray::number(count)) + "'}");
            };
        };
        add("a regular polygon", "chalk", "report # --json", 1000,
            formula("area(regular(point(0, 0), point(1, 0), #))"), "from 3 to 1000");
        add("pairs of sides", "chalk", "report # --json", 100,
            formula("intersect(regular(point(0, 0), point(1, 0), 100), regular(point(3, 1), "
                    "point(4, 1), #), 1)"),
            "limit of 10,000");
        add(
            "nested elements", "svg", "report # --json", 199,
            [](int count) {
                return "<svg xmlns='http://www.w3.org/2000/svg'>" +
                       QByteArray("<g>").repeated(count) + "<rect width='2' height='1'/>" +
                       QByteArray("</g>").repeated(count) + "</svg>";
            },
            "200 deep");
        add(
            "a formula's vertices", "chalk", "report # --json", 100'000,
            [&](int count) {
                return sceneOf(parabola(count) +
                               ", {'type': 'formula', 'name': 'a', 'expression': 'area(S)'}");
            },
            "100,000 vertices");
        add(
            "columns", "csv", "report # --json --as points", 1000,
            [](int count) {
                return "x,y," + numbered("c#", count - 2) + "\n1,2," + numbered("a#", count - 2);
            },
            "1,000 columns");
        add(
            "questions", "lesson", "export # #.pdf", 60,
            [](int count) {
                return QByteArray("{'chalklineLesson': 1, 'title': 'T', 'pages': [{'title': 'P', "
                                  "'practice': {'topics': ['dot-product'], 'count': #}}]}")
                    .replace('\'', '"')
                    .replace('#', QByteArray::number(count));
            },
            "1 to 60");
    }

    void theLastThatFitsIsTakenAndTheNextRefused() {
        QFETCH(QString, ending);
        QFETCH(QStringList, command);
        QFETCH(QByteArray, under);
        QFETCH(QByteArray, over);
        QFETCH(QString, message);
        const test::Scratch scratch;
        command.replaceInStrings("#", scratch.write("a." + ending, under));
        const test::Run taken = test::runProgram(command);
        QVERIFY2(taken.status == 0 && !taken.out.contains(message), qPrintable(taken.err));
        scratch.write("a." + ending, over);
        const test::Run refused = test::runProgram(command);
        QVERIFY2((refused.err + refused.out).contains(message), qPrintable(refused.err));
    }

    void aCheckTakesItsLastCaseAndItsLastByte() {
        const auto checked = [](const QString& count, const QString& program) {
            const test::Run run =
                test::runProgram({"check", "inside", "--count", count, "--", "sh", "-c", program});
            return run.out + run.err;
        };
        VERIFY_CONTAINS(checked("20000", "sed s/.*/1/"), "20,000");
        VERIFY_CONTAINS(checked("20001", "sed s/.*/1/"), "from 1 to 20000");
        const QString flood = "head -c %1 /dev/zero | tr '\\0' 1";
        QVERIFY(!checked("1", flood.arg(16 << 20)).contains("16 MiB"));
        VERIFY_CONTAINS(checked("1", flood.arg((16 << 20) + 1)), "more than 16 MiB");
    }

    void aHugeFileIsRefusedUnread() {
        const test::Scratch scratch;
        QVERIFY(
            QFile::resize(scratch.write("huge.chalk", "{"), qint64{1} << 40)); // It takes no room.
        VERIFY_CONTAINS(report(scratch.path("huge.chalk")).err, "256 MiB");
    }

    void aFormulaOverALimitIsUndefined() {
        const test::Scratch scratch;
        for (const auto& [formula, reason] :
             {std::pair(QByteArray("1+").repeated(2'000'000) + '1', "10,000 characters"),
              std::pair(QByteArray(4000, '(') + '1' + QByteArray(4000, ')'), "200 levels")})
            VERIFY_CONTAINS(
                report(scratch.write("a.chalk",
                                     sceneOf("{'type': 'formula', 'name': 'f', 'expression': '" +
                                             formula + "'}")))
                    .out,
                reason);
    }
};

CHALKLINE_TEST(LimitsTest)

} // namespace chalkline

#include "limits_test.moc"
