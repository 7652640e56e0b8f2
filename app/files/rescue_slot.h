#pragma once

#include "core/classroom/lesson.h"

#include <QDateTime>
#include <QLockFile>

namespace chalkline {

/// The file that Save would write to, if any.
struct Origin {
    QString path;
    QByteArray digest; ///< Of the file, when the window last read or wrote it.

    bool operator==(const Origin&) const = default;
};

struct UnsavedLesson {
    Lesson content;
    PageChanges changes;
    std::size_t openPage = 0;
    Origin origin;

    bool operator==(const UnsavedLesson&) const = default;
};

/// What a window holds that is in no file yet.
struct UnsavedWork {
    QString name;
    std::optional<Scene> scene;
    Origin origin; ///< Of the scene.
    std::optional<UnsavedLesson> lesson;

    bool comesFrom(const QString& path) const {
        return origin.path == path || (lesson && lesson->origin.path == path);
    }
    bool isEmpty() const { return !scene && !lesson; }
    bool operator==(const UnsavedWork&) const = default;
};

/// A folder that holds a copy of one window's unsaved work. The window keeps it locked, so a slot
/// that can be locked by another was left by a crash.
class RescueSlot {
public:
    /// A new, empty one. Nothing is made on disk until it is written.
    static std::unique_ptr<RescueSlot> makeIn(const QString& folder);
    /// Takes over all that no running window holds, the newest first.
    static std::vector<std::unique_ptr<RescueSlot>> abandonedIn(const QString& folder);

    explicit RescueSlot(QString path);

    const QString& path() const { return m_path; }
    QString name() const;
    QDateTime savedAt() const;

    /// Empty work empties the slot.
    [[nodiscard]] std::optional<Error> write(const UnsavedWork& work);
    Result<UnsavedWork> read() const;
    void clear();

private:
    QString file(const QString& name) const { return m_path + '/' + name; }

    QString m_path;
    QLockFile m_lock;
};

} // namespace chalkline
