#include "tests/support/driver.h"
#include "tests/support/program.h"

#include <QRegularExpression>

namespace chalkline {

/// Hands exports to the programs that they are meant for.
class OtherProgramsTest : public QObject {
    Q_OBJECT

    static test::Run runIn(const QString& folder, const QString& program,
                           const QStringList& words) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(program, words);
        if (!process.waitForFinished(-1))
            return {-1, process.errorString()};
        return {process.exitCode(), process.readAllStandardOutput()};
    }

private slots:
    void latexCompilesTikz_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("options");
        QTest::newRow("cards") << test::examplePath << QStringList{"--cards"};
        QTest::newRow("step") << test::examplePath
                              << QStringList{"--trace", "winding", "P", "Star"};
        QTest::newRow("lesson") << "lesson:dot-product" << QStringList();
        QTest::newRow("names") << QString() << QStringList();
    }

    void latexCompilesTikz() {
        QFETCH(QString, source);
        QFETCH(QStringList, options);
        const test::Scratch scratch;
        if (source.isEmpty())
            source = scratch.write("names.csv", "name,dx,dy\n\\end{a}%$&#_^~,1,2\nθ√点é,3,4\n");
        const QFileInfo tex(scratch.write("figure.tex", ""));
        QCOMPARE(test::runProgram(QStringList{"export", source, tex.filePath()} + options).err, "");

        const test::Run latex =
            runIn(tex.path(), "pdflatex", {"-interaction=nonstopmode", "-halt-on-error", "figure"});
        QVERIFY2(latex.status == 0, qPrintable(latex.out.right(2000)));
        VERIFY_CONTAINS(latex.out, "figure.pdf (1 page");
    }

    void aBrowserPlaysTheHtmlPage() {
        const test::Scratch scratch;
        QFile page(scratch.write("steps.html", ""));
        QCOMPARE(test::runProgram({"export", test::examplePath, page.fileName(), "--trace",
                                   "winding", "P", "Star"})
                     .status,
                 0);
        QVERIFY(page.open(QIODevice::Append));
        page.write("<script>"
                   "const seen = [];"
                   "const byId = id => document.getElementById(id);"
                   "const look = () => seen.push(byId('page').childElementCount > 10"
                   "    ? byId('scrubber').value : 'blank');"
                   "const press = key => document.body.dispatchEvent("
                   "    new KeyboardEvent('keydown', {key, bubbles: true}));"
                   "look(); byId('next').click(); look(); press('ArrowRight'); look();"
                   "press('End'); look(); byId('back').click(); look(); press('Home'); look();"
                   "press(' '); look();"
                   "setTimeout(() => { look(); document.title = seen.join(' '); }, 60000);"
                   "</script>");
        page.close();

        // The browser's clock is a virtual one, so the minute takes no time.
        const QString folder = QFileInfo(page).path();
        const test::Run browser = runIn(
            folder, "chromium",
            {"--headless", "--no-sandbox", "--disable-gpu", "--disable-quic", "--no-first-run",
             "--disable-background-networking", "--disable-component-update", "--disable-sync",
             "--user-data-dir=" + folder + "/profile", "--virtual-time-budget=70000", "--dump-dom",
             QUrl::fromLocalFile(page.fileName()).toString()});
        QCOMPARE(QRegularExpression("<title>(.*?)</title>").match(browser.out).captured(1),
                 "0 1 2 6 5 0 1 6");
    }
};

CHALKLINE_TEST(OtherProgramsTest)

} // namespace chalkline

#include "other_programs_test.moc"
