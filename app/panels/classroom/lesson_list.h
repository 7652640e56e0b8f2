#pragma once

#include <QListWidget>

namespace chalkline {

/// The built-in lessons under their headings.
class LessonList : public QListWidget {
    Q_OBJECT

public:
    LessonList();

signals:
    void chosen(const QString& id);
};

} // namespace chalkline
