#include "app/files/load.h"
#include "core/format/scene_format.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QStringEncoder>

namespace chalkline {

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray saved(const QByteArray& content, const char* name) {
        const auto loaded = loadBytes(content, name);
        return QByteArray::fromStdString(loaded ? writeScene(loaded->scene)
                                                : loaded.error().text());
    }

    static QByteArray fixture(const char* name) {
        QFile file(QString(CHALKLINE_SOURCE_DIR "/tests/fixtures/") + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray withObject(const QByteArray& object) {
        return R"({"chalkline": 1, "objects": [)" + object + "]}";
    }

private slots:
    void aVersionOneSceneSavesAsItWasRead() {
        QVERIFY(fixture("version1.chalk").contains("fromLater"));
        QCOMPARE(saved(fixture("version1.chalk"), "a.chalk"), fixture("version1.chalk"));
    }

    void whateverTheEditorMakesOpensUnchanged() {
        const Scene scene =
            test::sceneOf({Polygon{{{{0, 0}, {1, 0}, {1, 1}, {0, 0}}, {{2, 2}, {3, 3}, {2, 2}}}},
                           Point{{0.1 + 0.2, 5e-324}}, Text{{}, "\uFEFF\"\\\n\t点\uFEFF"}});
        QVERIFY(loadBytes(QByteArray::fromStdString(writeScene(scene)), "a.chalk")->scene == scene);
    }

    void halfOfASurrogatePairBecomesTheReplacementCharacter() {
        const auto loaded =
            loadBytes(withObject("{\"type\": \"text\", \"name\": \"T\",  \"at\": [0, 0], \"text\": "
                                 "\"\\ud83d\\ude00 \\ud83d \\ude00 \\\\ud83d\"}"),
                      "a.chalk");
        COMPARE_TEXT(loaded->scene.objects()[0]->as<Text>()->text,
                     "\U0001F600 \uFFFD \uFFFD \\ud83d");
    }

    void filesReadTheSameHoweverTheyWereSaved() {
        for (const char* name : {"version1.chalk", "park.geojson", "park.wkt"}) {
            const QByteArray clean = fixture(name);
            const QByteArray expected = saved(clean, name);
            QVERIFY2(expected.startsWith('{'), expected);
            for (const auto encoding :
                 {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
                for (const auto mark :
                     {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom})
                    QCOMPARE(saved(QStringEncoder(encoding, mark)(QString(clean)), name), expected);
            QCOMPARE(saved(QByteArray(clean).replace("\n", "\r\n"), name), expected);
            QCOMPARE(saved("\n// A comment, with a { in it\n" + clean + "\n\n", name), expected);
            QCOMPARE(saved("```json\n" + clean + "```\n", name), expected);
            QCOMPARE(saved(clean, "park.txt"), expected);
        }
    }

    void handWrittenJsonIsUnderstood() {
        const auto loaded = loadBytes(withObject("{\"type\": \"Point\", \"name\": \"Zo\xEB, ] // "
                                                 "x\", /* here */ \"at\": [1, -0,],},"),
                                      "a.chalk");
        QVERIFY(loaded);
        QVERIFY(loaded->scene.findByName("Zoë, ] // x"));
    }

    void geoJsonFeaturesAreNamedAndTurnedTheRightWay() {
        const auto loaded = loadBytes(fixture("park.geojson"), "park.geojson");
        QStringList names;
        for (const ObjectPtr& object : loaded->scene.objects())
            names.append(QString::fromStdString(object->name));
        QCOMPARE(names.join('|'), "Lawn|Pond|Pond 2|park|Gate");
        const Polygon& lawn = *loaded->scene.objects()[0]->as<Polygon>();
        QCOMPARE(lawn.rings[0].size(), 4U);
        QCOMPARE(signedArea(lawn.rings[0]), 100.0);
        QCOMPARE(signedArea(lawn.rings[1]), -4.0);
        QCOMPARE(loaded->scene.objects()[1]->as<Polygon>()->rings.size(), 2U);
        QCOMPARE(skippedText(*loaded), "1 × LineString, 1 × feature with no geometry");
    }

    void geoJsonFromScriptsIsUnderstood() {
        const QByteArray clean = fixture("park.geojson");
        QCOMPARE(saved(QByteArray(clean).replace("\"grass\"", "NaN").replace("2.5", "\"2.5\""),
                       "park.geojson"),
                 saved(clean, "park.geojson"));
    }

    void aFileMayHoldSeveralGeometries() {
        const QByteArray triangle =
            R"({"type": "Polygon", "coordinates": [[[0,0], [1,0], [0,1]]]})";
        QCOMPARE(loadBytes(triangle + "\n" + triangle, "a.json")->scene.objects().size(), 2U);
        const auto loaded = loadBytes(fixture("park.wkt"), "park.wkt");
        QCOMPARE(loaded->scene.objects().size(), 5U);
        QCOMPARE(signedArea(loaded->scene.objects()[0]->as<Polygon>()->rings[1]), -4.0);
        QVERIFY((loaded->scene.objects()[1]->as<Polygon>()->rings[1] ==
                 Ring{{30, 0}, {32, 0}, {30, 2.5}}));
    }

    void aVastOutlineGetsCellsToSuit() {
        QCOMPARE(loadBytes("POLYGON ((0 0, 3e6 0, 0 1e6))", "a.wkt")->scene.settings.cellSize, 1e5);
    }

    void errorsNameThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& content, const char* message) {
            QTest::newRow(name) << content << message;
        };
        row("empty.chalk", " \n", "the file is empty");
        row("cut.chalk", "{\n \"chalkline\": 1,\n \"objects\": [",
            "line 3, column 13: the JSON stops");
        row("comma.chalk", "{\"chalkline\": 1\n \"objects\": []}",
            "line 2, column 2: this is not valid JSON: a comma");
        row("quotes.chalk", "{“chalkline”: 1}", "straight double quotes");
        row("newer.chalk", R"({"chalkline": 3})", "newer");
        row("deep.chalk", QByteArray(100'000, '['), "line 1");
        row("type.chalk", withObject(R"({"type": "teapot"})"),
            "objects[0].type: unknown object type \"teapot\"");
        row("missing.chalk", withObject(R"({"type": "ray", "name": "r", "from": [0, 0]})"),
            "objects[0].to: this field is missing");
        row("three.chalk", withObject(R"({"type": "point", "name": "P", "at": [0, 0, 0]})"),
            "objects[0].at: expected two numbers");
        row("nameless.chalk", withObject(R"({"type": "point", "name": "", "at": [0, 0]})"),
            "objects[0].name");
        row("ring.geojson", R"({"type": "Polygon", "coordinates": [[[0, 0], [1, 1]]]})",
            "coordinates[0]: a ring needs");
        row("lines.wkt", "LINESTRING (0 0, 1 1)", "nothing that can be used, only 1 × LINESTRING");
        row("typo.wkt", "POLYGON ((0 0, 1 0, 1 1))\nPOLYGN ((0 0))",
            "line 2, column 1: expected a geometry");
        row("nan.wkt", "POLYGON ((0 0, nan 0, 1 1))", "line 1, column 16: expected a number");
        row("gap.wkt", "POLYGON ((0 0, 1 0 1 1, 0 1))", "is a comma missing");
        row("far.wkt", "POINT (1e20 0)", "limit of 1e15");
        row("nested.wkt", QByteArray("GEOMETRYCOLLECTION(").repeated(100'000), "nested");
        row("sheet.xlsx", "x", "does not read .xlsx");
    }

    void errorsNameThePlaceAndTheCause() {
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        QVERIFY(!loadBytes(content, QTest::currentDataTag()));
        VERIFY_CONTAINS(saved(content, QTest::currentDataTag()), message);
    }
};

CHALKLINE_TEST(FilesTest)

} // namespace chalkline

#include "files_test.moc"
