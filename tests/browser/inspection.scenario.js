import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./harness.js";

const cell = (page, row, column) =>
  page.getByLabel(new RegExp(`^Row ${row}, column ${column}(:|$)`));
const texts = (page) =>
  page.locator(".board input").evaluateAll((all) => all.map((it) => it.value));

scenario("the tiles are placed by click, drag and key, and win", async (user) => {
  const { page, clicker, open, press, sees, audit, reload } = user;
  await open("magic/tiles");
  await press("Hint");
  await sees("The 5 goes at the centre");
  await press("Tile 5");
  await cell(page, 2, 2).click();
  await page.getByRole("button", { name: "Tile 8" }).dragTo(cell(page, 1, 1));
  await cell(page, 3, 3).press("3");
  await sees("Diagonal ↘ makes 16, not 15");
  await audit();
  await press("Hint");
  await sees("Take back the 3");
  await press("Undo");
  await press("Hint");
  await sees("That cell needs 15 − 13 = 2");
  await reload();
  assert.equal(await cell(page, 1, 1).textContent(), "8");

  // A clicker shows each hint, then plays it.
  for (let presses = 0; presses < 14; presses++) {
    await clicker();
  }
  await sees("This is a magic square!");
  await audit();
  await press("Try 1 to 16");
  await sees("both diagonals make 34");
});

scenario("the editor follows typing, swaps and properties", async (user) => {
  const { page, open, press, sees, audit, reload } = user;
  await open("magic/editor");
  await sees("add up to 34");
  await press("associative, yes");
  await press("Next cells");
  await reload();
  await sees("3 + 14 = 17");
  assert.equal(await page.locator(".editor-lit").count(), 2);

  await press("Swap row 1");
  await press("Swap row 2");
  await sees("No longer magic and associative");
  assert.deepEqual((await texts(page)).slice(0, 4), ["5", "10", "11", "8"]);
  await audit();
  await press("Undo");
  await cell(page, 1, 2).fill("4");
  await page.getByRole("img", { name: "Row 1: 35, wrong" }).waitFor();
  await sees("write 3 instead of 4");
  await cell(page, 1, 2).fill("<b>oops");
  await sees("“<b>oops” is not a cell");
  await audit();
});

scenario("the editor reads a paste and gives it back as files", async (user) => {
  const { page, open, press, sees } = user;
  await open("magic/editor");
  await cell(page, 1, 1).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "0,8\t0,1\t0,6\n0,3\t0,5\t0,7\n0,4\t0,9\t0,2\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await sees("add up to 1,5");
  assert.equal(await page.getByLabel("Order", { exact: true }).inputValue(), "3");

  const saved = async (format) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(`Download ${format}`)]);
    return readFile(await file.path(), "utf8");
  };
  assert.equal(await saved("CSV"), "0.8,0.1,0.6\n0.3,0.5,0.7\n0.4,0.9,0.2\n");
  assert.match(await saved("SVG"), /<svg[^]*0,9/);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press("Copy as LaTeX");
  await sees("Copied.");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /\\begin\{array\}[^]*0\{,\}8 & /,
  );

  await page.getByText("Paste a grid, or use products").click();
  await page.getByLabel("Grid to paste").fill("1 2 3\n4 5");
  await press("Read this grid");
  await sees("has 3 cells");
});

scenario("the editor's typing and its cells outlast a change of order", async (user) => {
  const { page, open, press, settle } = user;
  await open("magic/editor");
  await press("Clear");
  await cell(page, 1, 1).focus();
  for (const number of ["12", "7", "30", "4"]) await page.keyboard.type(`${number}\n`);
  await settle();
  await press("Undo");
  assert.deepEqual((await texts(page)).slice(0, 4), ["12", "7", "30", ""]);
  await press("Redo");
  for (const way of ["less", "less", "more", "more"]) await press(`Order: one ${way}`);
  assert.deepEqual((await texts(page)).slice(0, 4), ["12", "7", "30", "4"]);
});

scenario("a property's ticks compare with the total that it needs", async (user) => {
  const { page, open, press } = user;
  await open("magic/editor?cells=5;10;11;8;16;3;2;13;9;6;7;12;4;15;14;1&property=pandiagonal");
  for (let group = 0; group < 8; group++) {
    const note = page.locator(".editor-stepper .note");
    assert.equal(
      /good/.test(await note.getAttribute("class")),
      /= 34$/.test(await note.innerText()),
    );
    await press("Next cells");
  }
});

scenario(
  "a French download opens in a French spreadsheet",
  async ({ page, open, press }) => {
    await open("magic/editor?cells=0,8;0,1;0,6;0,3;0,5;0,7;0,4;0,9;0,2");
    const [file] = await Promise.all([page.waitForEvent("download"), press("Télécharger en CSV")]);
    assert.match(await readFile(await file.path(), "utf8"), /^\uFEFF?0,8;0,1;0,6\r?\n/);
  },
  { locale: "fr" },
);
