#include "core/classroom/lesson_format.h"
#include "core/format/scene_format.h"
#include "tests/support/test.h"

#include <QFile>

#include <limits>

namespace chalkline {

class FormatTest : public QObject {
    Q_OBJECT

    /// Each value of a text as it would be written, or else the error.
    static std::string rewritten(std::string_view text) {
        const auto roots = json::parse(text);
        return roots ? json::write({*roots}) : roots.error().text();
    }

    static std::string fixtureText(const char* name) {
        QFile file(QString(CHALKLINE_SOURCE_DIR "/tests/fixtures/") + name);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

private slots:
    void slipsOfTheHandAreRead() {
        COMPARE_TEXT(rewritten("[1, /* two **/ 2, // three\n ]"), "[[1, 2]]");
        COMPARE_TEXT(rewritten("```json\n{\"a\":\u00A0[ , ],}\n```"), "[{\"a\": []}]");
        COMPARE_TEXT(rewritten("\uFEFF\x1E[1]\r\n\x1E[2] /* and */ , [3], // end"),
                     "[[1], [2], [3]]");
        COMPARE_TEXT(rewritten("[.5, -.5, 5., 5.e1]"), "[[0.5, -0.5, 5, 50]]");
        COMPARE_TEXT(rewritten("{\"a\": NaN, \"b\": \": NaN\"}"),
                     "[{\"a\": null, \"b\": \": NaN\"}]");
        COMPARE_TEXT(rewritten("[\"a\n\tb\\'\\\\\", \"\\ud83d\\ude00\\ud83d\"]"),
                     "[[\"a\\n\\tb'\\\\\", \"\U0001F600\uFFFD\"]]");
    }

    void numbersKeepEveryDigit() {
        COMPARE_TEXT(rewritten("[9007199254740993, 0.30000000000000004, 5e-324, -0, 1.0]"),
                     "[[9007199254740993, 0.30000000000000004, 5e-324, 0, 1]]");
    }

    void aSyntaxErrorHasALineAndAColumn() {
        COMPARE_TEXT(rewritten("[\"é\n\" \"b\n\"]"),
                     "line 2, column 3: this is not valid JSON: a comma, quote or bracket is "
                     "missing");
        COMPARE_TEXT(rewritten("[1]\n]"),
                     "line 2, column 1: this is not valid JSON: a value was expected");
        COMPARE_TEXT(rewritten("[1, 1e-999]"),
                     "line 1, column 5: this is not valid JSON: a number is out of range");
        COMPARE_TEXT(rewritten("[\"a"), "line 1, column 3: the JSON stops before it is complete");
        COMPARE_TEXT(rewritten(""), "line 1, column 1: the JSON stops before it is complete");
        QVERIFY(rewritten(std::string(100'000, '[')).ends_with("nested too deeply"));
        QVERIFY(!json::parse(std::string_view("[1]\0[2]", 7)));
        QVERIFY(!json::parse("[\"\xC3\"]"));
    }

    void whatIsWrittenIsAlwaysValid() {
        COMPARE_TEXT(json::write(json::string("a\xC3-\uFEFF")), "\"a\uFFFD-\\uFEFF\"");
        COMPARE_TEXT(json::write(json::number(std::numeric_limits<double>::infinity())), "null");
    }

    void theFirstErrorIsTheOneReported() {
        const auto scene = readScene(R"({"chalkline": 1, "objects": [
            {"type": "point", "name": "P", "at": [0, "1"]}, {"type": "teapot"}]})");
        QVERIFY(!scene);
        COMPARE_TEXT(scene.error().text(),
                     "objects[0].at[1]: expected a number, but found the text \"1\"");
    }

    void theCoreReadsAndWritesItsOwnFiles() {
        const auto scene = readScene(fixtureText("version1.chalk"));
        QVERIFY(scene);
        QVERIFY(writeScene(*scene) == fixtureText("version1.chalk"));
        const auto lesson = readLesson(fixtureText("version1.lesson"));
        QVERIFY(lesson);
        QVERIFY(*readLesson(writeLesson(*lesson)) == *lesson);
    }
};

CHALKLINE_TEST(FormatTest)

} // namespace chalkline

#include "format_test.moc"
