import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./harness.js";

const beads = (page) => page.locator(".kaprekar-path span").allTextContents();

scenario(
  "a number is followed to 6174",
  async ({ page, clicker, open, press, sees, settle, reload, audit }) => {
    await open("kaprekar/steps");
    await page.getByLabel("Your number").fill("2111");
    await sees("We start from 2111.");
    await clicker();
    await sees("give 2111 and 1112");
    await press("Next step");
    await sees("2111 − 1112 = 0999");
    await audit();
    await press("Go to the end");
    await reload();
    await sees("2111 reaches the fixed point 6174 in 5 steps.");
    assert.deepEqual(await beads(page), ["2111", "0999", "8991", "8082", "8532", "6174"]);
    await audit();

    await page.getByText("More settings").click();
    await page.getByLabel("Drop").check();
    await settle();
    await press("Go to the end");
    assert.deepEqual(await beads(page), ["2111", "999", "0"]);
    await page.getByLabel("Your number").fill("<b>");
    await sees("“<b>” is not a number in base 10");
    await audit();
  },
);

scenario("a cell of a table is followed", async ({ page, open, sees, settle, audit }) => {
  await open("kaprekar/tables");
  await page.locator(".kaprekar-map text", { hasText: /^42$/ }).click();
  await sees("42 enters a cycle of 5 numbers after 2 steps.");
  await page.keyboard.press("ArrowDown");
  await sees("52 gives 27.");
  await audit();
  await page.getByRole("radio", { name: "4" }).check();
  await settle();
  await page.getByLabel("Your number").fill("7641");
  await sees("7641 reaches the fixed point 6174 in one step.");
  // The ring is where a click finds the same number.
  const ring = await page.locator(".kaprekar-ring").boundingBox();
  await page.getByLabel("Your number").fill("");
  await settle();
  await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await sees("7641 gives 6174.");
});

scenario("the census is charted and saved", async ({ page, open, press, sees }) => {
  await open("kaprekar/census");
  await sees("48.48%");
  await press("Digits: one more");
  await sees("420876, cycle of 7");
  const [file] = await Promise.all([page.waitForEvent("download"), press("Download CSV")]);
  assert.match(await readFile(await file.path(), "utf8"), /^1950,1,549945$/m);
  await open("kaprekar/census?width=900");
  await sees("past the limit");
});

scenario(
  "a Kaprekar number is split and turned",
  async ({ page, open, press, sees, reload, audit }) => {
    await open("kaprekar/numbers");
    await sees("There are 17 Kaprekar numbers");
    await press("4879");
    assert.deepEqual(await page.locator(".kaprekar-block").allTextContents(), ["238", "04641"]);
    await sees("The two definitions disagree");
    await audit();
    await page.getByRole("link", { name: "Turn its digits" }).click();
    await sees("Not rotated: 04879");
    await press("Turn");
    await reload();
    await sees("87904: 4879 rotated by 2 places.");
    await audit();
    await page.getByLabel("Your number").fill("298");
    await sees("298 is not a Kaprekar number");
  },
);

scenario("fields read numbers as the page prints them", async ({ page, open, sees, settle }) => {
  await open("kaprekar/steps");
  await page.getByLabel("Your number").fill("54 321");
  await sees("We start from 54321.");
  await open("kaprekar/numbers?base=9");
  await page.getByLabel("Base", { exact: true }).fill("1,000");
  await page.keyboard.press("Enter");
  await page.waitForURL(/base=1000/);
  await open("kaprekar/numbers?number=297");
  await page.getByLabel("List those less than").fill("1,000,000");
  await sees("There are 54 Kaprekar numbers");
  await open("kaprekar/explain");
  await settle();
  assert.ok(await page.getByRole("radio", { name: "4" }).isChecked());
});
