#include "app/web/regions.h"

#include "app/web/files.h"
#include "app/web/typeset.h"
#include "core/classroom/slips.h"
#include "core/numbers/sentence.h"
#include "core/pages/class_picture.h"
#include "core/text/words.h"

namespace chalkline::web {

namespace {

/// A click on a mark opens that student's page.
Markup studentsTable(Workspace& work, Controls& controls) {
    const Marked& marked = *work.marked;
    const std::vector<std::size_t> pages = markedPagesOf(marked.lesson);
    Markup head = element("tr", parts(element("th", tr("Student")), element("th", tr("Score"))));
    for (const std::size_t page : pages)
        head.add(
            element("th", std::to_string(page + 1)).set("title", pageHeading(marked.lesson, page)));
    Markup body = element("tbody", parts(std::move(head)));
    for (const StudentMarks& student : marked.students) {
        Markup row =
            element("tr", parts(element("th", student.handIn.student).set("scope", "row"),
                                element("td", sentence("{0}/{1}", groupedText(student.score),
                                                       groupedText(student.outOf)))));
        for (const std::size_t page : pages) {
            const PageMark& mark = student.pages[page];
            row.add(element(
                "td",
                parts(controls
                          .button(mark.grade == Grade::Right ? "button.chip.right" : "button.chip",
                                  markText(mark),
                                  [&work, &student, page] {
                                      if (work.document.lesson().lesson())
                                          work.document.lesson().beginSitting(student.handIn, page);
                                  })
                          .set("title", mark.slips.empty() ? pageHeading(marked.lesson, page)
                                                           : titleOf(mark.slips.front())))));
        }
        body.add(std::move(row));
    }
    return element("div.scrolls", parts(element("table.methods", parts(std::move(body)))));
}

Markup classPictureBox(Workspace& work, Controls& controls) {
    Marked& marked = *work.marked;
    std::vector<std::size_t> pages = markedPagesOf(marked.lesson);
    std::erase_if(pages,
                  [&](std::size_t page) { return !hasClassPicture(marked.lesson.pages[page]); });
    if (pages.empty())
        return {};
    std::vector<Controls::Item> items;
    items.reserve(pages.size());
    for (const std::size_t page : pages)
        items.push_back({pageHeading(marked.lesson, page),
                         [&marked, place = items.size()] { marked.page = place; }});
    if (!marked.slide || std::exchange(marked.slideOf, {marked.page, marked.which}) !=
                             std::pair(marked.page, marked.which))
        marked.slide = classPicture(marked.lesson, pages.at(marked.page), marked.students,
                                    marked.which, lightTheme(), work.browser);
    return element(
        "div",
        parts(
            element("div.row",
                    parts(controls.chooser(tr("Page"), std::move(items), marked.page),
                          controls.chooser(
                              tr("Which replies"),
                              {{tr("First replies"), [&marked] { marked.which = WhichTry::First; }},
                               {tr("Last replies"), [&marked] { marked.which = WhichTry::Last; }}},
                              static_cast<std::size_t>(marked.which)))),
            element("div.slide", parts(pictureElement(marked.slide->picture, work.browser,
                                                      marked.slide->caption),
                                       element("button.chip", plainLabel(tr("&Full screen")))))
                .set("data-fills-screen", "")));
}

} // namespace

Markup marksRegion(Workspace& work, Controls& controls) {
    if (!work.marked)
        return {};
    const Marked& marked = *work.marked;
    Markup made =
        panel(tr("Marks"), marked.lesson.title,
              parts(controls.button("button.chip", tr("Save as CSV"), [&work] { saveMarks(work); }),
                    controls.button("button.chip", tr("Close"), [&work] {
                        work.marked.reset();
                        work.document.lesson().endSitting();
                    })));
    for (const std::string& problem : marked.problems)
        made.add(element("p.problem", problem));
    if (const auto warning = warningOfRepeats(marked.students))
        made.add(element("p.problem", *warning));
    made.add(studentsTable(work, controls));
    for (const CommonMistake& mistake : commonMistakesOf(marked.students))
        made.add(element(
            "p.small", sentence("{0}: {1} ({2})",
                                trCounted("{0} student", "{0} students", mistake.students.size()),
                                titleOf(mistake.slip), pageHeading(marked.lesson, mistake.page))));
    return std::move(made).add(classPictureBox(work, controls));
}

} // namespace chalkline::web
