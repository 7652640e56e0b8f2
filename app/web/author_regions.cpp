#include "app/web/regions.h"

#include "app/web/files.h"
#include "app/web/typeset.h"
#include "core/classroom/task_check.h"
#include "core/numbers/sentence.h"
#include "core/pages/lesson_pictures.h"
#include "core/text/words.h"

namespace chalkline::web {

namespace {

Markup formEditor(PageForm& form, Controls& controls, const PageForm::Row& row) {
    using RowKind = PageForm::Row::Kind;
    const PageForm::Field field = row.field;
    Markup made = element("div.editor");
    std::vector<Controls::Item> items;
    std::size_t chosen = 0;
    for (std::size_t i = 0; i < row.options.size(); ++i) {
        const auto& [label, isChosen] = row.options[i];
        chosen = isChosen ? i : chosen;
        if (row.kind == RowKind::AnyOf)
            made.add(controls.tick(label, isChosen,
                                   [&form, field, i](bool isOn) { form.choose(field, i, isOn); }));
        else
            items.push_back({label, [&form, field, i] { form.choose(field, i, true); }});
    }
    if (row.kind == RowKind::OneOf)
        return std::move(made).add(controls.chooser(row.label, std::move(items), chosen));
    if (row.kind != RowKind::AnyOf)
        made.add(controls
                     .field(
                         row.label, row.text,
                         [&form, field](const std::string& text) { form.setText(field, text); },
                         row.kind == RowKind::Paragraph ? "textarea" : "input")
                     .set("placeholder", row.example)
                     .set("name", row.id));
    return std::move(made).add(items.empty() ? Markup()
                                             : controls.menu(tr("Examples"), std::move(items)));
}

/// The page's check, tried on the canvas as it is now.
Markup trialOfCheck(const Document& document, const std::string& check) {
    const auto outcome = holds(check, {document.scene(), document.focus(), document.balls().run()});
    if (!outcome)
        return {};
    return messageElement("p.callout", *outcome ? Message{tr("✓ On the canvas it is true now. The "
                                                             "page keeps the scene as it was."),
                                                          Tone::Right}
                                                : Message{tr("On the canvas it is not true now.")})
        .set("role", "status");
}

Markup pageFormPanel(Workspace& work, Controls& controls) {
    PageForm& form = *work.pageForm;
    const LessonPage draft = form.draft();
    Markup made = panel(
        tr("A lesson's page"), {},
        parts(controls.button("button.chip", tr("Cancel"), [&work] { work.pageForm.reset(); }),
              controls.button(
                  "button.chip.primary", tr("Keep the page"),
                  [&work] {
                      const PageForm kept = *std::exchange(work.pageForm, std::nullopt);
                      LessonPlay& play = work.document.lesson();
                      (play.*(work.pageToWrite == PageToWrite::ThisOne
                                  ? &LessonPlay::replacePage
                                  : &LessonPlay::addPage))(kept.draft(), kept.lessonTitle());
                  },
                  form.page().has_value())));
    for (std::string section; const PageForm::Row& row : form.rows()) {
        if (std::exchange(section, row.section) != row.section)
            made.add(element("h3", section));
        made.add(
            element("div.field", parts(element("span", row.label), formEditor(form, controls, row)))
                .set("role", "group")
                .set("aria-label", row.label));
        if (row.remark)
            made.add(messageElement("p.small", *row.remark));
        if (row.field == PageForm::Field::Text)
            made.add(element("div.words", parts(proseElement(Prose().add(draft.text, &draft.scene,
                                                                         work.document.notation()),
                                                             work.theme()))));
        if (row.field == PageForm::Field::Check)
            made.add(element("div", parts(trialOfCheck(work.document, draft.task.check))));
    }
    return made;
}

Markup sharePanel(Workspace& work, Controls& controls) {
    Markup made =
        panel(tr("Share"), {},
              parts(controls.button("button.chip", tr("Cancel"), [&work] { work.sharing.reset(); }),
                    controls.button("button.chip.primary", tr("Save the page"), [&work] {
                        sharePage(work, *std::exchange(work.sharing, std::nullopt));
                    })));
    made.add(element("p", tr("Besides dragging, students have")));
    for (const AbilityInfo& info : allAbilities())
        made.add(controls.tick(info.title, work.sharing->contains(info.ability),
                               [&work, ability = info.ability](bool isOn) {
                                   work.sharing->erase(ability);
                                   if (isOn)
                                       work.sharing->insert(ability);
                               }));
    return made;
}

Markup pageEditButtons(Workspace& work, Controls& controls) {
    Document& document = work.document;
    LessonPlay& play = document.lesson();
    const std::size_t index = play.index();
    const auto preview = [&work, &play] {
        play.beginSitting({.student = sentence(tr("Student {0}"), std::to_string(++work.previews))},
                          play.index());
    };
    if (play.student())
        return element("div.inspector",
                       parts(controls.toggle(tr("Preview"), true, [&play] { play.endSitting(); }),
                             controls.button("button.chip", tr("Other numbers"), preview)));
    const auto write = [&work](PageToWrite which) {
        return [&work, which] { work.pageForm = formFor(work.document, work.pageToWrite = which); };
    };
    const bool isOnPage = play.page() != nullptr;
    return element(
        "div.inspector",
        parts(controls.button("button.chip", tr("Add a page"), write(PageToWrite::New),
                              !document.practice().exercise()),
              controls.button("button.chip", tr("Add practice"), write(PageToWrite::Practice),
                              isOnPage),
              controls.button("button.chip", tr("Edit"), write(PageToWrite::ThisOne), isOnPage),
              controls.button(
                  "button.chip", tr("Delete page"), [&play] { play.removePage(); }, isOnPage),
              controls.iconButton(
                  "arrow-up", plainLabel(tr("Move it &earlier")),
                  [&play, index] { play.movePage(index, index - 1); }, isOnPage && index > 0),
              controls.iconButton(
                  "arrow-down", plainLabel(tr("Move it &later")),
                  [&play, index] { play.movePage(index, index + 1); },
                  isOnPage && index + 1 < play.lesson()->pages.size()),
              controls.toggle(tr("Unlock givens"), play.areGivensUnlocked(),
                              [&play] { play.setGivensUnlocked(!play.areGivensUnlocked()); }),
              controls.toggle(tr("Preview"), false, preview),
              controls.button("button.chip.primary", tr("Share…"), [&work] {
                  work.sharing = work.document.lesson().studentAbilities;
              })));
}

} // namespace

Markup pagesRegion(Workspace& work, Controls& controls) {
    LessonPlay& play = work.document.lesson();
    if (!work.permissions.has(Ability::Files) || !play.isUsersOwn())
        return {};
    const Lesson& lesson = *play.lesson();
    Markup list = element("ul.objects");
    for (std::size_t i = 0; i < lesson.pages.size(); ++i) {
        const LessonPage& page = lesson.pages[i];
        list.add(element(
            "li",
            parts(controls.button("button.object.page", {}, [&play, i] { play.turnTo(i); })
                      .set("aria-pressed", play.page() && i == play.index() ? "true" : "false")
                      .add(pictureElement(
                          thumbnailOf(page, page.scene, {72, 48}, work.theme(), work.browser),
                          work.browser))
                      .add(element("span", pageHeading(lesson, i))))));
    }
    return panel(tr("Pages"), play.student() ? *play.student() : lesson.title)
        .add(std::move(list))
        .add(pageEditButtons(work, controls));
}

Markup formRegion(Workspace& work, Controls& controls) {
    return work.pageForm  ? pageFormPanel(work, controls)
           : work.sharing ? sharePanel(work, controls)
                          : Markup();
}

} // namespace chalkline::web
