import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./harness.js";

const ORDERS = {
  siamese: 3,
  bachet: 3,
  lozenge: 3,
  knight: 3,
  symmetric: 4,
  lux: 6,
  strachey: 6,
  franklin: 8,
  "franklin-magic": 8,
  bordered: 3,
  product: 9,
  matlab: 4,
};

const frame = (page) => page.locator(".build-scene, .caption").allTextContents();

scenario("step through every method, and back", async ({ page, open, clicker }) => {
  for (const [method, order] of Object.entries(ORDERS)) {
    await open(`magic/build?order=${order}&method=${method}`);
    const last = Number(await page.getByRole("slider").getAttribute("max"));
    const frames = [await frame(page)];
    for (let step = 1; step <= last; step++) {
      await clicker("PageDown");
      frames.push(await frame(page));
    }
    assert.equal(new Set(frames.map(([, sentence]) => sentence)).size, last + 1, method);
    assert.match(frames[last][1], method === "franklin" ? /semi-magic/ : /Every row, column/);
    await clicker("PageUp");
    assert.deepEqual(await frame(page), frames[last - 1], method);
  }
});

scenario("the order decides the methods", async ({ page, open, press, sees, audit, settle }) => {
  await open("magic/build?order=3");
  await press("Order: one more");
  assert.ok(await page.getByRole("radio", { name: "Symmetric placements" }).isChecked());
  await page.getByText("Why not the other methods?").click();
  await sees("a row of 4 cells has no middle cell");
  await audit();
  await page.goBack();
  await settle();
  await press("Order: one less");
  await sees("a + b = a + c");
});

scenario(
  "take a turn at the Siamese method, on a phone",
  async ({ page, open, press, sees, reload, audit, settle }) => {
    await open("magic/build?order=3&mode=turn");
    await sees("Where does 2 go?");
    await press("Row 1, column 1, empty");
    await sees("Not there.");
    await audit();
    await page.keyboard.press("ArrowDown");
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
      await page.keyboard.press(key);
    await settle();
    await reload();
    await sees("Where does 3 go?");
    await press("Show me");
    for (const [row, column] of ["31", "22", "13", "23", "11", "32"]) {
      await press(`Row ${row}, column ${column}, empty`);
    }
    await sees("The square is complete!");
  },
  { viewport: { width: 360, height: 760 } },
);

scenario(
  "a drawn square is kept in the link and in a file",
  async ({ page, open, press, reload }) => {
    await open("magic/build?order=6&method=strachey");
    await press("Another square");
    await press("Go to the end");
    const before = await frame(page);
    await reload();
    assert.deepEqual(await frame(page), before);

    await press("The classic one");
    await page.getByText("Keep this square").click();
    const [file] = await Promise.all([page.waitForEvent("download"), press("Download CSV")]);
    assert.equal(file.suggestedFilename(), "Strachey’s method 6.csv");
    assert.match(await readFile(await file.path(), "utf8"), /^35,1,6,26,19,24\n/);
  },
);

scenario(
  "a double click on the right cell is one right answer",
  async ({ page, open, sees, settle }) => {
    await open("magic/build?order=3&mode=turn");
    await page.getByRole("button", { name: "Row 3, column 3" }).dblclick();
    await settle();
    await sees("Where does 3 go?");
    assert.equal(
      await page.locator(".caption").innerText(),
      "That was the right cell. And this one?",
    );
  },
);

scenario(
  "a property is built, or shown to be impossible",
  async ({ page, open, press, sees, settle }) => {
    await open("magic/build?order=4&mode=turn");
    await page.getByRole("radio", { name: "Most-perfect" }).check();
    await settle();
    await sees("Where does 16 go?");
    await press("Row 3, column 3, empty");
    await sees("Where does 15 go?");
    await press("Order: one more");
    await sees("a multiple of 4");
    await page.getByRole("radio", { name: "Ultramagic" }).check();
    await settle();
    await sees("Where does 25 go?");
  },
);
