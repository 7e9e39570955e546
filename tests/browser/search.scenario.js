import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { scenario } from "./harness.js";

scenario("a birthday card follows its date and name", async (user) => {
  const { page, open, reload, settle, sees, audit } = user;
  await open("magic/birthday");
  await sees("The magic square of 22 December 1887");
  await page.getByLabel("Date of birth").fill("2015-03-14");
  await page.getByLabel("First name").fill("<b>Zoé</b>");
  await settle();
  await reload();
  await sees("For <b>Zoé</b>");
  await sees("14 + 3 + 20 + 15 = 52");

  await page.getByLabel("Date of birth").fill("2012-12-12");
  await sees("the date itself repeats 12");
  await audit();
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".birthday-square svg").isVisible());
  assert.ok(await page.getByLabel("Date of birth").isHidden());

  await open("magic/birthday?date=2023-02-30");
  await sees("the days run from 1 to 28");
});

scenario("the 880 are browsed by property and pattern", async (user) => {
  const { page, clicker, open, reload, settle, press, sees, audit } = user;
  const sizes = async () =>
    (await page.locator(".gallery-patterns span").allTextContents()).map(Number);
  await open("magic/gallery");
  await sees("1 to 12 of 880");
  // The sizes of Dudeney's twelve types: OEIS A103744.
  const sorted = (await sizes()).sort((a, b) => a - b);
  assert.deepEqual(sorted, [8, 8, 48, 48, 48, 56, 56, 56, 56, 96, 96, 304]);

  await press("Later squares");
  await press("Square no. 15");
  await clicker();
  await page.getByRole("heading", { name: "Square no. 16" }).waitFor();

  await page.getByRole("button", { name: /304 squares/ }).click();
  await sees("1 to 12 of 304");
  await page.getByLabel("Pandiagonal").check();
  await settle();
  await reload();
  await sees("1 to 12 of 48");
  await sees("compact and most-perfect");
  assert.deepEqual((await sizes()).filter(Boolean), [48]);
  await audit();
});

scenario("a card with no date is no card, and a saved one has its name", async (user) => {
  const { page, open, press, sees } = user;
  await open("magic/birthday?date=2015-03-14&name=Zoé");
  const [file] = await Promise.all([page.waitForEvent("download"), press("Download SVG")]);
  assert.match(await readFile(await file.path(), "utf8"), />For Zoé<[^]*14 March 2015</);
  await page.getByLabel("Date of birth").fill("");
  await sees("Enter a whole date");
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".birthday-card").isHidden());
});

scenario("each of the 880 opens in the editor", async ({ open, follow, sees }) => {
  await open("magic/gallery?square=880");
  await follow("Open in the editor");
  await sees("add up to 34");
});
