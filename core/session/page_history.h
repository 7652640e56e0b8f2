#pragma once

#include "core/classroom/hand_in.h"

namespace chalkline {

/// Takes a page out, puts one in, or both. With no page of its own it puts in the one that it took.
struct PageEdit {
    struct Slot {
        LessonPage page;
        PageWork work;
    };

    std::string description; ///< Follows "Undo" in a menu.
    std::string lessonTitle;
    std::optional<std::size_t> from;
    std::optional<std::size_t> to;
    std::optional<Slot> put;

    /// Returns the edit that undoes it. `work` has an entry for each page.
    PageEdit applyTo(Lesson& lesson, std::vector<PageWork>& work) &&;
};

/// The edits of a lesson's pages. Each holds only the page that it is about, so undoing one loses
/// nothing that has been done on the others since.
struct PageHistory {
    enum class Way { Undo, Redo };

    std::vector<PageEdit> undoing; ///< The next last, in both.
    std::vector<PageEdit> redoing;

    std::vector<PageEdit>& towards(Way way) { return way == Way::Undo ? undoing : redoing; }
    const std::vector<PageEdit>& towards(Way way) const {
        return way == Way::Undo ? undoing : redoing;
    }
};

} // namespace chalkline
