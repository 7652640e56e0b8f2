#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace chalkline {

/// Holds the code to the table in docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    /// A folder may use those before it.
    static QStringList folders() {
        return {
            "core/text",     "core/numbers", "core/geometry",  "core/algorithms", "core/physics",
            "core/scene",    "core/formula", "core/format",    "core/analysis",   "core/drawing",
            "core/teaching", "core/topics",  "core/classroom", "core/pages",      "core/session",
            "core/released", "core/wasm",    "app/files",      "app/export",      "app/widgets",
            "app/canvas",    "app/panels",   "app/window",     "app/cli",         "app/web"};
    }

    static bool mayInclude(const QString& folder, const QString& header) {
        const QString used = header.section('/', 0, 1);
        if (folder == "app/web" && used != folder &&
            (header.startsWith('Q') || used.startsWith("app/")))
            return false;
        if (header.startsWith('Q')) {
            const bool opensDialogs = header.contains("Dialog") || header == "QMessageBox";
            return folder.startsWith("app") && (!opensDialogs || folder == "app/window");
        }
        if (header.startsWith("rapidjson/"))
            return folder == "core/format";
        if (header == "gmp.h" || header.startsWith("boost/") || header.startsWith("fast_float/"))
            return folder == "core/numbers";
        if (used == "core/released")
            return folder == used;
        if (!folders().contains(used) || used == folder)
            return true;
        if (folder == "core/drawing")
            return used == "core/text" || used == "core/numbers" || used == "core/geometry";
        if (folder == "app/panels" && used == "app/canvas")
            return false;
        return folders().indexOf(used) < folders().indexOf(folder);
    }

private slots:
    void everyFolderIsInTheTable() {
        for (const QString tree : {"core", "app"})
            for (const QString& name :
                 QDir(CHALKLINE_SOURCE_DIR "/" + tree).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
                QVERIFY2(folders().contains(tree + '/' + name), qPrintable(name));
    }

    void includesOnlyPointUpTheTable() {
        const QRegularExpression include("#include .([\\w/.]+)");
        int seen = 0;
        for (const QString& folder : folders()) {
            QDirIterator files(CHALKLINE_SOURCE_DIR "/" + folder, {"*.h", "*.cpp"}, QDir::Files,
                               QDirIterator::Subdirectories);
            while (files.hasNext()) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString code = file.readAll();
                for (const auto& match : include.globalMatch(code)) {
                    QVERIFY2(mayInclude(folder, match.captured(1)),
                             qPrintable(file.fileName() + " includes " + match.captured(1)));
                    ++seen;
                }
            }
        }
        QVERIFY(seen > 100);
    }
};

CHALKLINE_TEST(LayeringTest)

} // namespace chalkline

#include "layering_test.moc"
