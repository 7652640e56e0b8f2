#include "app/files/rescue_slot.h"

#include "app/files/lessons.h"
#include "app/files/load.h"
#include "app/files/save.h"
#include "core/format/scene_format.h"
#include "core/text/words.h"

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

QString rescuedPage(std::size_t index) {
    return QString("page-%1.chalk").arg(index + 1);
}

QJsonObject toJson(const Origin& origin) {
    return {{"path", origin.path}, {"digest", QString::fromLatin1(origin.digest)}};
}

Origin originIn(const QJsonValue& json) {
    return {json["path"].toString(), json["digest"].toString().toLatin1()};
}

/// What each of a slot's files is to hold, by its name.
std::map<QString, std::string> filesFor(const UnsavedWork& work) {
    std::map<QString, std::string> files;
    QJsonObject note{{"name", work.name}, {"scene", toJson(work.origin)}};
    if (work.scene)
        files[rescuedScene] = writeScene(*work.scene);
    if (work.lesson) {
        files[rescuedLesson] = writeLesson(work.lesson->content);
        for (const auto& [index, scene] : work.lesson->changes)
            files[rescuedPage(index)] = writeScene(scene);
        note["lesson"] = toJson(work.lesson->origin);
        note["openPage"] = static_cast<int>(work.lesson->openPage);
    }
    files[rescueNote] = QJsonDocument(note).toJson().toStdString();
    return files;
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
        return Error{{}, tr("the disk is full, or the folder cannot be written to")};

    const auto files = filesFor(work);
    for (const auto& [name, content] : files)
        if (auto error = saveBytes(file(name), QByteArray::fromStdString(content)))
            return error;
    for (const QString& name : QDir(m_path).entryList(QDir::Files))
        if (!files.contains(name))
            QFile::remove(file(name));
    return std::nullopt;
}

Result<UnsavedWork> RescueSlot::read() const {
    const QJsonDocument note = noteIn(file(rescueNote));
    UnsavedWork work{note["name"].toString(), {}, originIn(note["scene"])};
    if (QFile::exists(file(rescuedScene))) {
        auto loaded = loadFile(file(rescuedScene));
        if (!loaded)
            return loaded.error();
        work.scene = std::move(loaded->scene);
    }
    if (!QFile::exists(file(rescuedLesson)))
        return work;
    auto lesson = loadLesson(file(rescuedLesson));
    if (!lesson)
        return lesson.error();
    work.lesson = {std::move(*lesson),
                   {},
                   static_cast<std::size_t>(note["openPage"].toInt()),
                   originIn(note["lesson"])};
    for (std::size_t index = 0; index < work.lesson->content.pages.size(); ++index) {
        if (!QFile::exists(file(rescuedPage(index))))
            continue;
        auto loaded = loadFile(file(rescuedPage(index)));
        if (!loaded)
            return loaded.error();
        work.lesson->changes.emplace(index, std::move(loaded->scene));
    }
    return work;
}

void RescueSlot::clear() {
    QDir(m_path).removeRecursively();
    m_lock.unlock();
}

} // namespace chalkline
