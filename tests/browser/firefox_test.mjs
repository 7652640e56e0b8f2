import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { doHomework } from "./homework.mjs";
import { User, chalkline, fixture, livePage, written } from "./support.mjs";

test("a whole lesson in Firefox, with a reload", async (context) => {
    const browser = await puppeteer.launch({
        browser: "firefox",
        executablePath: "/usr/bin/firefox-esr",
    });
    context.after(() => browser.close());
    const lesson = fixture("homework.lesson");
    const user = await User.at(browser, livePage(lesson));
    await doHomework(user, "Ann");
    await user.reload();
    const [{ score, outOf }] = JSON.parse(
        chalkline("marks", lesson, written("handin", await user.api("handIn")), "--json"),
    );
    assert.deepEqual([score, outOf], [5, 5]);
});
