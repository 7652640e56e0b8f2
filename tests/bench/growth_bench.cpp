// How the time and peak memory of whole commands grow from 100,000 to 1,000,000 vertices.
// Usage: growth_bench PROGRAM

#include "core/format/scene_format.h"
#include "tests/bench/child.h"
#include "tests/bench/measure.h"
#include "tests/bench/shapes.h"

#include <QTemporaryDir>

#include <fstream>
#include <sys/resource.h>
#include <sys/wait.h>

namespace chalkline::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0;
};

Cost costOf(const std::vector<std::string>& command) {
    rusage usage{};
    int status = 1;
    const double time =
        medianOf(timesOf(3, [&](int) { wait4(spawnQuietly(command), &status, 0, &usage); }));
    if (status != 0)
        qFatal("%s %s failed", command[1].c_str(), command.back().c_str());
    return {time, static_cast<double>(usage.ru_maxrss) * 1024 / 1e6};
}

// A child starts with its parent's peak memory, so the large scenes are made in a process apart.
void writeCoast(const std::string& path, std::size_t vertices) {
    if (const pid_t child = fork(); child != 0) {
        waitpid(child, nullptr, 0);
        return;
    }
    Scene scene;
    scene.add({"Coast", coastline(vertices)});
    scene.add({"P", Point{{1, 2}}});
    scene.add({"r", Ray{{0, 0}, {120, 70}}});
    std::ofstream(path) << writeScene(scene);
    _exit(0);
}

void run(const std::string& program) {
    const QTemporaryDir scratch;
    const std::string folder = scratch.path().toStdString() + '/';
    writeCoast(folder + "small.chalk", 100'000);
    writeCoast(folder + "large.chalk", 1'000'000);
    std::printf(
        "| Work | 100,000 | 1,000,000 | Time grows | Memory grows |\n|---|---|---|---|---|\n");
    const auto measure = [&](const std::string& what, const char* command,
                             const std::string& last) {
        const Cost small = costOf({program, command, folder + "small.chalk", last});
        const Cost large = costOf({program, command, folder + "large.chalk", last});
        std::printf("| %s | %.0f ms, %.0f MB | %.0f ms, %.0f MB | %.1f× | %.1f× |\n", what.c_str(),
                    small.milliseconds, small.megabytes, large.milliseconds, large.megabytes,
                    large.milliseconds / small.milliseconds, large.megabytes / small.megabytes);
    };
    measure("Open", "report", "P");
    measure("Open and report", "report", "--json");
    measure("Open and save", "export", folder + "out.chalk");
    for (const std::string ending : {".png", ".svg", ".pdf"})
        measure("Open and export " + ending, "export", (folder + "out").append(ending));
}

} // namespace
} // namespace chalkline::bench

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    chalkline::bench::run(argv[1]);
    return 0;
}
