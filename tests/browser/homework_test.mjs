// A student's way through a lesson, from the file to the marks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { User, chalkline, fixture, launch, livePage } from "./support.mjs";
import { doHomework, numbersIn } from "./homework.mjs";

const lesson = fixture("homework.lesson");
const page = livePage(lesson);
const browser = await launch();
after(() => browser.close());

test("a whole lesson, from a file with no request, through to its marks", async () => {
    const user = await User.at(await User.computer(browser), page);
    await doHomework(user, "Zoë <i>O'Neil</i>");
    assert.equal(await user.text(".who"), "Zoë <i>O'Neil</i>");
    await user.click("Hand in");
    const handIn = await user.download("handin");
    assert.deepEqual(JSON.parse(readFileSync(handIn, "utf8")), await user.api("handIn"));

    const [marks] = JSON.parse(chalkline("marks", lesson, handIn, "--json"));
    assert.deepEqual([marks.student, marks.score, marks.outOf], ["Zoë <i>O'Neil</i>", 5, 5]);
    assert.deepEqual([marks.pages[1].tries, marks.pages[1].mistake], [2, "components-added"]);
    assert.deepEqual(user.questions, []);
    assert.deepEqual(user.requests, [pathToFileURL(page).href]);
});

test("a given cannot be dragged, and Done does not survive undo", async () => {
    const user = await User.at(await User.computer(browser), page);
    await user.drag([4, 1], [0, -1]);
    assert.match(await user.text(".task"), /Try it/);
    await assert.rejects(user.api("set", "F = (0, -1)"), /gives F/);
    await user.drag([1, -2], [-3, -4]);
    assert.match(await user.text(".task"), /Done/);
    await user.press("Control", "z");
    assert.match(await user.text(".task"), /Try it/);
});

test("a lesson's text and title stay text, and its values are live", async () => {
    const user = await User.at(await User.computer(browser), page);
    assert.equal(await user.text("h1"), "Forces <b>& arrows</b>");
    assert.equal(await user.page.title(), "Forces <b>& arrows</b>");
    assert.match(await user.text(".words"), /<img src=x onerror=.*A link is only.*\(4, 2\)/s);
    assert(!(await user.has("#live img, #live a")));
    await user.drag([1, -2], [2, -2]);
    assert.match(await user.text(".words"), /\(5, 2\)/);
});

test("work survives a reload, and neither two students nor two lessons mix", async () => {
    const computer = await User.computer(browser);
    const user = await User.at(computer, page);
    await user.type("#name", "Ann");
    await user.drag([1, -2], [-3, -4]);
    await user.click("Next");
    await user.type("#answer", "5");
    const anns = await user.api("handIn");
    await user.reload();
    assert.deepEqual(await user.api("handIn"), anns);
    assert.match(await user.text(".words"), /Length/);

    await user.click("Not you?");
    await user.type("#name", "Ben");
    assert.deepEqual((await user.api("handIn")).pages, [{}, {}, {}, {}]);

    const other = await User.at(computer, livePage(fixture("version1.lesson")));
    await other.type("#name", "Ann");
    assert((await other.api("handIn")).pages.every((work) => !work.scene && !work.replies));

    const later = await User.at(computer, page);
    assert.equal((await later.api("handIn")).student, "");
    await later.type("#name", "Ann");
    assert.deepEqual(await later.api("handIn"), anns);
});

test("what is typed on arrival is the name, and no shortcut", async () => {
    const user = await User.at(await User.computer(browser), page);
    await user.page.keyboard.type("Amy Ng\n");
    await user.press("y");
    assert.deepEqual((({ student, pages }) => [student, pages[0]])(await user.api("handIn")), [
        "Amy Ng",
        {},
    ]);
});

test("on a small phone, the verdict on a reply comes into view", async () => {
    const user = await User.at(await User.computer(browser), page, { width: 360, height: 640 });
    await user.click("Next");
    await user.type("#answer", "5");
    assert(await (await user.page.$(".remark")).isIntersectingViewport({ threshold: 0.9 }));
});

test("numbers wait for a name, and vary with it", async () => {
    const user = await User.at(await User.computer(browser), page);
    await user.click("3. Your own numbers");
    assert.match(await user.text(".words"), /Type your name first/);
    const firsts = new Set();
    for (const name of ["Ann", "Ben", "Cy", "Di", "Ed"]) {
        await user.type("#name", name);
        await user.click("3. Your own numbers");
        firsts.add(numbersIn(await user.text(".words"))[0]);
        await user.click("Not you?");
    }
    assert(firsts.size >= 3);
});

test("where storage is blocked it says so, and still works", async () => {
    const block = () => {
        for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, {
                get: () => {
                    throw new DOMException("Blocked", "SecurityError");
                },
            });
    };
    const user = await User.at(await User.computer(browser), page, {
        prepare: (tab) => tab.evaluateOnNewDocument(block),
    });
    assert.match(await user.text(".warning"), /does not let the page keep your work/);
    await user.drag([1, -2], [-3, -4]);
    assert.match(await user.text(".task"), /Done/);
});

for (const [name, prepare] of [
    ["scripts", (tab) => tab.setJavaScriptEnabled(false)],
    ["WebAssembly", (tab) => tab.evaluateOnNewDocument(() => delete window.WebAssembly)],
])
    test(`with ${name} off there is a still picture, and the reason`, async () => {
        const user = await User.at(await User.computer(browser), page, { prepare, waits: false });
        if (name !== "scripts") await user.page.waitForSelector("#old:not([hidden])");
        assert.match(await user.text(), new RegExp(`only a still picture, because.*${name}`));
        assert((await (await user.page.$("#still svg")).boundingBox()).width > 500);
    });
