#include "core/session/page_history.h"

#include <utility>

namespace chalkline {

PageEdit PageEdit::applyTo(Lesson& lesson, std::vector<PageWork>& work) && {
    PageEdit inverse{description, std::exchange(lesson.title, lessonTitle), to, from};
    if (from) {
        const auto offset = static_cast<std::ptrdiff_t>(*from);
        (to && !put ? put : inverse.put) =
            Slot{std::move(lesson.pages.at(*from)), std::move(work.at(*from))};
        lesson.pages.erase(lesson.pages.begin() + offset);
        work.erase(work.begin() + offset);
    }
    if (to) {
        const auto offset = static_cast<std::ptrdiff_t>(*to);
        lesson.pages.insert(lesson.pages.begin() + offset, std::move(put->page));
        work.insert(work.begin() + offset, std::move(put->work));
    }
    return inverse;
}

} // namespace chalkline
