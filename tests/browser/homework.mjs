import assert from "node:assert/strict";

export const numbersIn = (text) => text.replaceAll("−", "-").match(/-?\d+/g).map(Number);

/** All of fixtures/homework.lesson, with one mistake that is put right. */
export async function doHomework(user, name) {
    if (name) await user.type("#name", name);
    await user.drag([1, -2], [-3, -4]);
    assert.match(await user.text(".task"), /Done/);
    await user.click("Next");

    await user.type("#answer", "|(2, 3)|");
    assert.match(await user.text(".remark"), /costs no try/);
    await user.type("#answer", "5");
    assert.match(await user.text(".remark"), /two sides of the triangle.*Try again/s);
    assert.doesNotMatch(await user.text(), /3\.6|13/);
    await user.type("#answer", "sqrt(13) N");
    assert.match(await user.text(".remark"), /✓/);
    await user.click("Next");

    const [ux, uy, vx, vy] = numbersIn(await user.text(".words"));
    await user.type("#answer", `(${ux - vx}, ${uy - vy})`);
    assert.match(await user.text(".remark"), /✓/);
    await user.click("Next");

    for (const onward of ["Next question", "See the summary"]) {
        const [ax, ay, bx, by] = numbersIn(await user.text(".prompt"));
        await user.type("#answer", String(ax * bx + ay * by));
        await user.click(onward);
    }
    assert.match(await user.text(".prompt"), /2 of 2 questions right/);
}
