// The student's part of docs/first-lesson.md, in both languages.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { User, chalkline, fixture, launch, livePage } from "./support.mjs";

const browser = await launch();
after(() => browser.close());

test("the first lesson is done and marked", async () => {
    const lesson = fixture("first.lesson");
    const user = await User.at(await User.computer(browser), livePage(lesson), {
        width: 1100,
        height: 620,
    });
    await user.type("#name", "Student 1");
    await user.drag([1, 3], [-3, 4]);
    assert.match(await user.text(".task"), /Done/);
    await user.click("Next");
    await user.type("#answer", "(4, 9)");
    assert.match(await user.text(".remark"), /Try again/);
    if (process.env.CHALKLINE_SCREENSHOTS)
        await user.page.screenshot({
            path: join(process.env.CHALKLINE_SCREENSHOTS, "live-page.png"),
        });
    await user.page.keyboard.type("13"); // It replaces the wrong reply.
    await user.press("Enter");
    await user.click("Hand in");
    const [marks] = JSON.parse(chalkline("marks", lesson, await user.download("handin"), "--json"));
    assert.deepEqual([marks.score, marks.outOf], [2, 2]);
});

test("a German page has German words and numbers, and is marked in English", async () => {
    process.env.CHALKLINE_LANGUAGE = "de";
    const page = livePage("lesson:length-and-direction");
    delete process.env.CHALKLINE_LANGUAGE;
    const user = await User.at(await User.computer(browser), page);
    await user.type("#name", "S1", null); // With no Enter.
    await user.drag([4, 3], [-2, 3]);
    assert.match(await user.text(), /Komponenten\s*\(−2\|3\).*3,61/s);
    await user.click("Abgeben");
    const handIn = await user.download("handin");
    assert.equal(
        JSON.parse(chalkline("marks", "lesson:length-and-direction", handIn, "--json"))[0].score,
        1,
    );
});
