import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./harness.js";

const cell = (page, row, column) =>
  page.getByLabel(new RegExp(`^Row ${row}, column ${column}(:|$)`));
const texts = (page) =>
  page.locator(".board input").evaluateAll((all) => all.map((it) => it.value));

scenario("the tiles are placed by click, drag and key, and win", async (user) => {
  const { page, open, press, sees, audit, reload, settle } = user;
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
    await page.keyboard.press("PageDown");
    await settle();
  }
  await sees("This is a magic square!");
  await audit();
  await page.getByRole("link", { name: "Try 1 to 16" }).click();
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
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await press("Copy as LaTeX");
  assert.match(await page.evaluate(() => window.copied), /\\begin\{array\}[^]*0\{,\}8 & /);

  await page.getByText("Paste a grid, or use products").click();
  await page.getByLabel("Grid to paste").fill("1 2 3\n4 5");
  await press("Read this grid");
  await sees("has 3 cells");
});
