import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { binary } from "../../scripts/lib/browser.js";
import { scenario } from "./harness.js";

const ALL =
  "magic-complete,magic-place,magic-check,magic-build,kaprekar-steps,kaprekar-numbers," +
  "hanoi-moves,hanoi-kit,hanoi-count";

const recrea = (line) =>
  execFileSync(binary, ["--lang", "en", "worksheet", ...line.split(" ")], { encoding: "utf8" });
const exercises = (line) => JSON.parse(recrea(`${line} --format json`)).exercises;

scenario("a seed gives the sheets of the command line", async ({ page, open }) => {
  await open(`worksheet/sheets?kind=${ALL}&class=3e&count=2&copies=2&seed=12345678901234567890`);
  await page.getByText("More settings").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: /Markdown/ }).click();
  const text = Buffer.concat(await (await (await download).createReadStream()).toArray());
  const line = `${ALL} --class 3e --count 2 --copies 2 --seed 12345678901234567890`;
  assert.equal(String(text), recrea(`${line} --format markdown`));
});

scenario(
  "the form drives the preview and the print",
  async ({ page, open, press, sees, settle, audit }) => {
    await open("worksheet/sheets?kind=magic-complete&count=6&seed=1&copies=3");
    await page.getByLabel("Title").fill("<b>R&D</b>");
    await page.getByLabel("Fractions").check();
    await page.locator(".leaf .fraction").first().waitFor();
    await sees("<b>R&D</b>");
    await page.getByText("More settings").click();
    await audit();

    await page.evaluate(() => (window.print = () => (window.printed = true)));
    await press("Print");
    assert.equal(await page.evaluate(() => window.printed), true);
    // Three sheets, each with an empty back, and then the keys: none spills over.
    const leaves = await page.locator(".leaf").count();
    assert.equal(await page.locator(".verso").count(), 3);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.equal(pdf.match(/\/Type\s*\/Page\b/g).length, leaves);

    await page.getByLabel("Powers").check();
    await page.getByLabel("Operation").selectOption("add");
    await settle();
    await sees("powers are multiplied");
  },
);

scenario(
  "the correction shows one cell at a time",
  async ({ page, open, press, sees, settle, reload, audit }) => {
    await open("worksheet/sheets?kind=magic-complete&level=1&count=2&seed=1");
    await press("Project the correction");
    await sees("Exercise 1 of 2");
    const blanks = () => page.locator(".worksheet-board td:empty").count();
    const before = await blanks();
    await press("Next step");
    await reload();
    assert.equal(await blanks(), before - 1);
    await sees("Write");
    await audit();
    for (let step = 0; step < before; step++) await page.keyboard.press("PageDown");
    await settle();
    await sees("Exercise 2 of 2");
  },
);

scenario(
  "a pupil follows the link, answers and checks",
  async ({ page, open, press, sees, settle, reload, audit }) => {
    const [square, game] = exercises("magic-complete hanoi-moves --level 1 --count 1 --seed 4");
    await open("worksheet/sheets?kind=magic-complete,hanoi-moves&level=1&count=1&seed=4");
    await press("Pupils’ link");
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await sees("Exercise 1 of 2");

    const fields = page.locator(".worksheet-statement input");
    const missing = square.solution.flat().filter((_, cell) => square.grid.flat()[cell] === null);
    await fields.first().fill(String(missing[0] + 1));
    await press("Check");
    await sees("One answer needs another look");
    assert.equal(await fields.first().getAttribute("aria-invalid"), "true");
    await audit();
    for (const [index, value] of missing.entries()) await fields.nth(index).fill(String(value));
    await reload();
    await press("Check");
    await sees("Solved: 1 of 2");

    await press("Next exercise");
    await fields.first().fill("AA");
    await press("Check");
    await sees("two different pegs");
    for (const [index, { from, to }] of game.moves.entries())
      await fields.nth(index).fill(from + to);
    await page.keyboard.press("Enter");
    await settle();
    await sees("Solved: 2 of 2");
  },
  { permissions: ["clipboard-read", "clipboard-write"], viewport: { width: 360, height: 740 } },
);
