#include "app/files/rescue_slot.h"

#include "app/files/lesson_format.h"
#include "app/files/load.h"
#include "app/files/save.h"
#include "app/files/scene_format.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace chalkline {
namespace {

constexpr auto rescuedScene = "scene.chalk";
constexpr auto rescuedLesson = "lesson.lesson";
constexpr auto rescueNote = "about.json";

QJsonDocument noteIn(const QString& path) {
    const auto bytes = readFile(path);
    return bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
}

} // namespace

RescueSlot::RescueSlot(QString path) : m_path(std::move(path)), m_lock(m_path + ".lock") {
    m_lock.setStaleLockTime(0); // A lock is stale only when its process is gone, however old it is.
}

std::unique_ptr<RescueSlot> RescueSlot::makeIn(const QString& folder) {
    return std::make_unique<RescueSlot>(folder + '/' + QUuid::createUuid().toString(QUuid::Id128));
}

std::vector<std::unique_ptr<RescueSlot>> RescueSlot::abandonedIn(const QString& folder) {
    std::vector<std::unique_ptr<RescueSlot>> found;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto slot = std::make_unique<RescueSlot>(entry.filePath());
        if (!slot->m_lock.tryLock())
            continue;
        if (QFile::exists(slot->file(rescuedScene)) || QFile::exists(slot->file(rescuedLesson)))
            found.push_back(std::move(slot));
        else
            slot->clear();
    }
    return found;
}

QString RescueSlot::name() const {
    return noteIn(file(rescueNote))["name"].toString();
}

QDateTime RescueSlot::savedAt() const {
    return QFileInfo(m_path).lastModified();
}

std::optional<Error> RescueSlot::write(const UnsavedWork& work) {
    if (work.isEmpty()) {
        clear();
        return std::nullopt;
    }
    // The lock comes before the slot, so that no other window finds the slot unlocked.
    if (!QDir().mkpath(QFileInfo(m_path).path()) || !(m_lock.isLocked() || m_lock.tryLock()) ||
        !QDir().mkpath(m_path))
        return Error{{}, "its folder cannot be written to"};

    const QJsonObject note{{"name", work.name},
                           {"source", work.source},
                           {"sourceDigest", QString::fromLatin1(work.sourceDigest)}};
    for (const auto& [name, content] :
         {std::pair(rescuedLesson, work.lesson ? writeLesson(*work.lesson) : std::string()),
          std::pair(rescuedScene, work.scene ? writeScene(*work.scene) : std::string()),
          std::pair(rescueNote, QJsonDocument(note).toJson().toStdString())}) {
        if (content.empty())
            QFile::remove(file(name));
        else if (auto error = saveBytes(file(name), QByteArray::fromStdString(content)))
            return error;
    }
    return std::nullopt;
}

Result<UnsavedWork> RescueSlot::read() const {
    const QJsonDocument note = noteIn(file(rescueNote));
    UnsavedWork work{note["name"].toString(),
                     {},
                     note["source"].toString(),
                     note["sourceDigest"].toString().toLatin1()};
    if (QFile::exists(file(rescuedScene))) {
        auto loaded = loadFile(file(rescuedScene));
        if (!loaded)
            return loaded.error();
        work.scene = std::move(loaded->scene);
    }
    if (QFile::exists(file(rescuedLesson))) {
        auto lesson = loadLesson(file(rescuedLesson));
        if (!lesson)
            return lesson.error();
        work.lesson = std::move(*lesson);
    }
    return work;
}

void RescueSlot::clear() {
    QDir(m_path).removeRecursively();
    m_lock.unlock();
}

} // namespace chalkline
