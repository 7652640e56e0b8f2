#pragma once

#include <QJsonDocument>
#include <QProcess>

namespace chalkline::test {

struct Run {
    int status = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// Runs the built program with no display, after an optional line of shell.
inline Run runProgram(const QStringList& arguments, const QString& shellFirst = "true") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start("sh", QStringList{"-c", shellFirst + R"(; exec "$0" "$@")", CHALKLINE_PROGRAM} +
                            arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

inline const QString examplePath = CHALKLINE_SOURCE_DIR "/resources/scenes/welcome.chalk";

} // namespace chalkline::test
