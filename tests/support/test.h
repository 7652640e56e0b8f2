#pragma once

#include "core/geometry/cell.h"
#include "core/numbers/number_text.h"
#include "core/numbers/rational.h"

#include <QFileInfo>
#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace chalkline {

// These let QCOMPARE print the values that it found.
inline char* toString(Vec2 v) {
    return qstrdup(("(" + shortestText(v.x) + ", " + shortestText(v.y) + ")").c_str());
}
inline char* toString(const Rational& value) {
    return qstrdup(value.toString().c_str());
}

namespace test {

/// The test classes, by the name of their file.
inline std::map<QString, std::function<std::unique_ptr<QObject>()>>& registry() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

template <class Test>
bool enrol(const char* file) {
    registry()[QFileInfo(file).baseName()] = [] { return std::make_unique<Test>(); };
    return true;
}

/// Runs the class that the first argument names. The other arguments go to Qt Test.
inline int runNamedTest(int argc, char** argv) {
    const auto found = registry().find(argc > 1 ? argv[1] : "");
    if (found == registry().end()) {
        for (const auto& entry : registry())
            qInfo("%s %s", argv[0], qPrintable(entry.first));
        return 2;
    }
    return QTest::qExec(found->second().get(), argc - 1, argv + 1);
}

} // namespace test
} // namespace chalkline

#define CHALKLINE_TEST(Class)                                                                      \
    [[maybe_unused]] const bool enrolled##Class = test::enrol<Class>(__FILE__);

/// Compares text as QString, so that a failure shows both.
#define COMPARE_TEXT(actual, expected)                                                             \
    QCOMPARE(QString::fromStdString(std::string(actual)), QString(expected))

/// Checks that a QString has this part, showing all of it if not.
#define VERIFY_CONTAINS(whole, part) QVERIFY2(QString(whole).contains(part), qPrintable(whole))
