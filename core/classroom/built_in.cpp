#include "core/classroom/built_in.h"

#include "core/text/words.h"

namespace chalkline {

Scene inUsersLanguage(Scene builtIn) {
    builtIn.title = translated(builtIn.title);
    for (const ObjectPtr& original : std::vector(builtIn.objects())) {
        Object object = *original;
        if (auto* note = std::get_if<Text>(&object.shape))
            note->text = translated(note->text);
        else if (auto* goal = std::get_if<Goal>(&object.shape))
            goal->task = translated(goal->task);
        else
            continue;
        builtIn.replace(std::move(object));
    }
    return builtIn;
}

Lesson inUsersLanguage(Lesson builtIn) {
    builtIn.title = translated(builtIn.title);
    builtIn.group = translated(builtIn.group);
    for (LessonPage& page : builtIn.pages) {
        for (std::string* prose : {&page.title, &page.text, &page.task.text, &page.task.praise})
            *prose = translated(*prose);
        if (page.ask)
            page.ask->text = translated(page.ask->text);
        page.scene = inUsersLanguage(std::move(page.scene));
    }
    return builtIn;
}

} // namespace chalkline
