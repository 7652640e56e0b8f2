// The SCORM package in a frame, under scorm-again's run-time, on a server that the test starts.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { doHomework } from "./homework.mjs";
import { User, chalkline, fixture, launch, root, scratch } from "./support.mjs";

const zip = join(scratch, "package.zip");
chalkline("export", fixture("homework.lesson"), zip, "--live");
const files = unzipSync(readFileSync(zip));
const launchPath = /<resource [^>]*href="([^"]+)"/.exec(strFromU8(files["imsmanifest.xml"]))[1];

const served = { ...files, course: "<!doctype html><body style='margin:0'>" };
const server = createServer((request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(served[request.url.slice(1)] ?? "");
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
const browser = await launch();
after(() => browser.close().then(() => server.close()));

/** On a computer that has not seen the lesson, so that all it knows comes from the platform. */
async function launchCourse(kept = {}) {
    const user = await User.at(
        await User.computer(browser),
        `http://127.0.0.1:${server.address().port}/course`,
        { waits: false },
    );
    await user.page.addScriptTag({ path: join(root, "node_modules/scorm-again/dist/scorm12.js") });
    await user.page.evaluate(
        async (src, kept) => {
            window.API = new window.Scorm12API({ logLevel: 5 });
            window.API.loadFromJSON({
                cmi: { ...kept, core: { ...kept.core, student_id: "7", student_name: "Lee, Ann" } },
            });
            const frame = Object.assign(document.createElement("iframe"), {
                src,
                style: "border:0;width:100vw;height:98vh",
            });
            await new Promise((resolve) =>
                document.body.appendChild(frame).addEventListener("load", resolve),
            );
        },
        launchPath,
        kept,
    );
    user.frame = user.page.frames()[1];
    await user.settle();
    return user;
}

function keptBy(user) {
    return user.page.evaluate(() => {
        const { suspend_data, core } = JSON.parse(JSON.stringify(window.API.cmi));
        return {
            suspend_data,
            core: { lesson_status: core.lesson_status, score: { raw: core.score.raw } },
        };
    });
}

test("it reports the score and completion, and resumes on another computer", async () => {
    const user = await launchCourse();
    assert.equal(await user.text(".who"), "Lee, Ann");
    assert.deepEqual((await keptBy(user)).core, {
        lesson_status: "incomplete",
        score: { raw: "0" },
    });
    await doHomework(user);
    const kept = await keptBy(user);
    assert.deepEqual(kept.core, { lesson_status: "completed", score: { raw: "100" } });
    assert(!(await user.has(".warning")));

    assert.deepEqual(await (await launchCourse(kept)).api("handIn"), await user.api("handIn"));
    await user.page.$eval("iframe", (frame) => frame.remove());
    assert(await user.page.evaluate(() => window.API.isTerminated()));
});

test("work that does not fit is said not to, and its score stands", async () => {
    const user = await launchCourse();
    await user.drag([1, -2], [-3, -4]);
    await user.click("Next");
    for (let i = 0; i < 150 && !(await user.has(".warning")); ++i) {
        const digits = BigInt("0x" + createHash("sha512").update(String(i)).digest("hex"));
        await user.page.focus("iframe");
        await user.frame.focus("#answer");
        await user.press("Control", "a");
        await user.page.keyboard.sendCharacter(`${i + 9}.${digits}`);
        await user.press("Enter");
    }
    assert.match(await user.text(".warning"), /too large for the course site/);
    const kept = await keptBy(user);
    assert.equal(kept.core.score.raw, "20");

    const again = await launchCourse(kept);
    assert.match(await again.text(".warning"), /cannot be resumed/);
    await again.click("Next");
    assert.equal((await keptBy(again)).core.score.raw, "20");
});

test("outside a platform it says that no score is reported", async () => {
    const user = await User.at(
        await User.computer(browser),
        `http://127.0.0.1:${server.address().port}/${launchPath}`,
    );
    assert.match(await user.text(".warning"), /cannot be reached/);
});
