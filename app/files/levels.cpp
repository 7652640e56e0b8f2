#include "app/files/levels.h"

#include "app/files/load.h"
#include "core/classroom/built_in.h"
#include "core/scene/challenge.h"

#include <QDir>

namespace chalkline {

const std::vector<Scene>& builtInLevels() {
    static const std::vector<Scene> levels = [] {
        std::vector<Scene> scenes;
        for (const QFileInfo& file : QDir(":/levels").entryInfoList(QDir::Files, QDir::Name))
            scenes.push_back(inUsersLanguage(loadFile(file.filePath())->scene));
        return scenes;
    }();
    return levels;
}

std::optional<std::size_t> levelNumberOf(const Scene& scene) {
    if (!goalOf(scene))
        return std::nullopt;
    const auto& levels = builtInLevels();
    const auto found = std::find(levels.begin(), levels.end(), withoutPlayersWalls(scene));
    return found == levels.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - levels.begin());
}

} // namespace chalkline
