import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { binary } from "../../scripts/lib/browser.js";
import { scenario } from "./harness.js";

const ALL =
  "magic-complete,magic-place,magic-check,magic-build,kaprekar-steps,kaprekar-numbers," +
  "hanoi-moves,hanoi-kit,hanoi-count";
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

const recrea = (line, input) =>
  execFileSync(binary, ["--lang", "en", "worksheet", ...line.split(" ")], {
    encoding: "utf8",
    input,
  });
const exercises = (line) => JSON.parse(recrea(`${line} --format json`)).exercises;
const recipe = (line) =>
  `recipe=${encodeURIComponent(JSON.stringify(JSON.parse(recrea(`${line} --format recipe`))))}`;
const blanksOf = ({ grid, solution }) =>
  solution.flat().filter((_, cell) => grid.flat()[cell] === null);

async function downloaded(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray());
}

/** The givens of each square on the first page of the preview. */
const squares = (page) => page.locator(".one .leaf").first().locator(".grid").allTextContents();
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

scenario("a recipe gives the sheets of the command line", async ({ page, open }) => {
  const line = `${ALL} --class 3e --count 2 --copies 2 --seed 12345678901234567890`;
  await open(`worksheet/sheets?${recipe(line)}`);
  await page.getByText("Other formats").click();
  assert.equal(String(await downloaded(page, /Markdown/)), recrea(`${line} --format markdown`));
});

scenario(
  "the form drives the preview, the print and the PDF",
  async ({ page, open, sees, settle, audit }) => {
    await open(`worksheet/sheets?${recipe("magic-complete --class 5e --seed 1 --copies 3")}`);
    await page.getByLabel("Title").fill("<b>R&D</b> é");
    await page.getByLabel("Fractions").check();
    await page.locator(".one .fraction").first().waitFor();
    assert.ok(await page.getByLabel("Negatives").isChecked());
    await page.getByText("Paper and key").click();
    await page.getByLabel("Key", { exact: true }).selectOption("answers");
    await sees("3 for the pupils, 1 for the key");
    await page.locator(".one").getByText("<b>R&D</b>").first().waitFor();
    await audit();

    // The browser's own Print: three sheets, each with an empty back, then the key.
    assert.equal(pagesOf(await page.pdf({ preferCSSPageSize: true })), 7);
    const [sheets, key] = [
      await downloaded(page, "Sheets as PDF"),
      await downloaded(page, "Key as PDF"),
    ];
    assert.deepEqual([sheets, key].map(pagesOf), [5, 1]);
    assert.match(
      String(execFileSync("pdftotext", ["-", "-"], { input: key })),
      /<b>R&D<\/b> é[^]*Answers/,
    );

    await page.getByLabel("Powers").check();
    await page.getByText("Settings of these exercises").click();
    await page.getByLabel("Operation").selectOption("add");
    await settle();
    await sees("powers are multiplied");
  },
);

scenario(
  "single exercises are redrawn, moved, removed and copied",
  async ({ page, open, press }) => {
    await open(`worksheet/sheets?${recipe("magic-complete --count 3 --seed 1")}`);
    const [a, b, c] = await squares(page);
    await page.getByText("Exercises, one by one").click();
    await press("Draw exercise 2 again");
    const other = (await squares(page))[1];
    assert.ok(![a, b, c].includes(other));
    await press("Move exercise 3 up");
    await press("Remove exercise 1");
    await press("Number of exercises: one more");
    assert.deepEqual((await squares(page)).slice(0, 2), [c, other]);
    await press("Copy this exercise (1)");
    const html = await page.evaluate(async () =>
      (await (await navigator.clipboard.read())[0].getType("text/html")).text(),
    );
    assert.equal(html.match(/<td/g).length, 9);
    assert.match(html, /<table border="1"/);
  },
  CLIPBOARD,
);

scenario("an exercise moves past those of another part", async ({ page, open, press }) => {
  await open(
    `worksheet/sheets?${recipe("magic-complete magic-check --level 1 --count 2 --seed 1")}`,
  );
  const [a, b, c, d] = await squares(page);
  for (const fold of await page.getByText("Exercises, one by one").all()) await fold.click();
  await press("Move exercise 3 up");
  await press("Move exercise 2 up");
  assert.deepEqual(await squares(page), [c, a, b, d]);
  await press("Move exercise 2 down");
  await press("Remove exercise 1");
  assert.deepEqual(await squares(page), [b, a, d]);
});

scenario(
  "a sheet comes back from a file, its key's code and the recent ones",
  async ({ page, open, press, settle, sees }) => {
    await open(`worksheet/sheets?${recipe("magic-complete --count 2 --seed 7 --title Mine")}`);
    const [drawn, code] = [
      await squares(page),
      await page.locator(".one .formulas p").last().textContent(),
    ];
    await page.getByText("My sheets", { exact: true }).click();
    await press("Add a square of my own");
    const cells = page.getByRole("group", { name: "My square" }).getByRole("textbox");
    for (const at of [0, 1]) await cells.nth(at).fill("");
    await sees("several solutions");
    const [mine, buffer] = [await squares(page), await downloaded(page, "Save as a file")];
    assert.deepEqual(mine.slice(1), drawn);
    assert.match(recrea("--recipe -", buffer), /several solutions/);

    await press("New sheet");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await sees("several solutions");
    await settle();
    assert.deepEqual(await squares(page), mine);
    await page.getByLabel("Sheet’s code").fill(code.replace(" --seed", "\n--seed"));
    await press("Open this code");
    assert.deepEqual(await squares(page), drawn);
    await page.getByRole("button", { name: /^Mine/ }).click();
    await settle();
    assert.deepEqual(await squares(page), mine);
  },
);

scenario(
  "the correction shows one cell at a time",
  async ({ page, open, press, sees, settle, reload, audit }) => {
    await open(
      `worksheet/sheets?${recipe("magic-complete --level 1 --count 2 --copies 28 --seed 1")}`,
    );
    const made = await squares(page);
    await press("Project the correction");
    await sees("Exercise 1 of 2");
    const blanks = () => page.locator(".worksheet-board td:empty").count();
    const before = await blanks();
    await press("Next step");
    await reload();
    assert.equal(await blanks(), before - 1);
    await audit();
    await page.getByRole("button", { name: /Projector/ }).click();
    for (let step = 0; step < before; step++) await page.keyboard.press("PageDown");
    await sees("Exercise 2 of 2");
    await page.getByRole("button", { name: /Projector/ }).click();
    await page.getByRole("link", { name: "Sheets", exact: true }).last().click();
    await sees("28 for the pupils");
    await settle();
    assert.deepEqual(await squares(page), made);
  },
);

scenario(
  "a pupil follows the link, answers and checks",
  async ({ page, open, press, sees, settle, reload, audit }) => {
    const line = "magic-complete hanoi-moves magic-check --level 1 --count 1 --copies 2 --seed 4";
    const [square, game] = exercises(line).slice(3);
    await open(`worksheet/sheets?${recipe(line)}`);
    await press("Pupils’ link");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.goto(link);
    await sees("Which sheet is yours?");
    await press("2");
    assert.equal(await page.getByRole("link", { name: "Correction" }).count(), 0);

    const [fields, missing] = [page.locator(".worksheet-statement input"), blanksOf(square)];
    await fields.first().fill(String(missing[0] + 1));
    await press("Check");
    await press("Hint");
    await reload();
    await sees(/One answer needs another look.*Look at/);
    assert.equal(await fields.first().getAttribute("aria-invalid"), "true");
    await audit();
    await fields.first().fill("");
    for (const value of missing) await page.keyboard.type(`${value}\n`);
    await sees("Solved: 1 of 3");
    await fields.first().fill("99");
    await sees("Solved: 0 of 3");
    assert.equal(await page.getByText("Well done").count(), 0);
    await press("Undo");

    await page.goto(`${link.split("#")[0]}#v1/hanoi/play`);
    await settle();
    await page.goto(link);
    await sees("Solved: 1 of 3");
    await press("Go on");
    await fields.first().fill("AA");
    await press("Check");
    await audit();
    assert.ok(
      await page
        .locator(".wide")
        .evaluateAll((all) => all.every((it) => it.scrollWidth <= it.clientWidth)),
    );
    for (const [index, { from, to }] of game.moves.entries())
      await fields.nth(index).fill(`${from} vers ${to}`);
    await press("Check");
    await sees("Solved: 2 of 3");

    await press("Exercise 3: to do");
    for (const box of await fields.all()) await box.check();
    assert.equal(await page.locator(".worksheet-statement :checked").count(), 1);
  },
  { ...CLIPBOARD, viewport: { width: 360, height: 740 } },
);

scenario("the teacher may let pupils see the correction", async ({ page, open, settle, sees }) => {
  await open(`worksheet/practice?${recipe("hanoi-moves --count 2 --seed 1")}&pupil=1&correction=1`);
  await page.getByRole("link", { name: "Correction" }).click();
  await settle();
  await sees("Exercise 1 of 2");
  await sees("largest misplaced disc");
});

scenario("a first link opens on the exercises that its answers are for", async ({ open, sees }) => {
  const options = "kind=kaprekar-steps,magic-complete&class=5e&count=2&seed=9";
  const square = exercises(
    "kaprekar-steps magic-complete --class 5e --count 2 --seed 9 --copies 2 --edition 1",
  )[6];
  const answers = [...blanksOf(square), square.constant].join("~");
  await open(`worksheet/practice?${options}&copy=2&exercise=3&2.3=${answers}&solved=2.3`);
  await sees("Well done");
  await sees("Solved: 1 of 4");
});
