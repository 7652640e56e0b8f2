#include "app/files/lessons.h"

#include "app/files/load.h"
#include "app/files/text_input.h"
#include "core/classroom/built_in.h"
#include "core/classroom/lesson_format.h"
#include "core/text/words.h"

#include <QDir>

namespace chalkline {

Result<Lesson> loadLessonBytes(QByteArray bytes) {
    const QByteArray text = decodeText(std::move(bytes));
    return readLesson(viewOf(text));
}

const std::vector<Lesson>& builtInLessons() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> all;
        for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
            all.push_back(inUsersLanguage(*loadLesson(file.filePath())));
        return all;
    }();
    return lessons;
}

bool namesLesson(const QString& path) {
    return path.startsWith("lesson:") || QFileInfo(path).suffix().toLower() == lessonEnding;
}

Result<Lesson> loadLesson(const QString& path) {
    if (!path.startsWith("lesson:")) {
        auto bytes = readFile(path);
        return bytes ? loadLessonBytes(std::move(*bytes)) : bytes.error();
    }
    for (const Lesson& lesson : builtInLessons())
        if (path.toStdString() == "lesson:" + lesson.id)
            return lesson;
    return Error{{}, tr("there is no such lesson; \"chalkline lessons\" lists them")};
}

} // namespace chalkline
