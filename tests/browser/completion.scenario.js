// The homework page, as a pupil and a teacher use it.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const cell = (page, row, column) =>
  page.getByRole("textbox", { name: `Row ${row}, column ${column}` });
const caption = (page) => page.locator(".caption").innerText();

scenario("a pupil copies a square, errs, takes a hint and finishes", async (user) => {
  const { page, open, press, reload, audit } = user;
  await open("magic/homework");
  for (const [row, column, text] of [
    [1, 1, "0,8"],
    [1, 2, "0,1"],
    [1, 3, "0,6"],
    [2, 2, "1/0"],
  ]) {
    await cell(page, row, column).fill(text);
  }
  await press("Hint");
  assert.match(await caption(page), /row 2, column 2.*zero/);
  await cell(page, 2, 2).fill("0,5");
  await press("Hint");
  assert.match(await caption(page), /0,8 \+ 0,1 \+ 0,6 = 1,5/);
  assert.equal(await page.locator(".board .given[readonly]").count(), 4);

  await cell(page, 3, 2).fill("0.9");
  await cell(page, 2, 1).fill("0,4");
  await cell(page, 3, 1).fill("7");
  await press("Check my answer");
  assert.match(await caption(page), /Look again at row 2, column 1/);
  assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
  await audit();

  // Column 2 is done already, so the next hint is about the diagonal.
  await press("Next hint");
  await reload();
  assert.match(await caption(page), /falling diagonal/);
  assert.equal(await cell(page, 3, 3).inputValue(), "0,2");
  for (const [row, column, text] of [
    [2, 1, "0,3"],
    [2, 3, "7/10"],
    [3, 1, "0,4"],
  ]) {
    await cell(page, row, column).fill(text);
  }
  await press("Check my answer");
  assert.match(await caption(page), /Well done/);
});

scenario("a teacher projects a solution one step at a time", async (user) => {
  const { page, open, press, settle, audit } = user;
  await open("magic/homework?order=3&givens=2/3;;1/2;;5/12&answering=1");
  await press("Projector mode");
  for (const key of ["PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await settle();
  assert.equal(await page.locator(".homework-log li").count(), 1);
  await press("Worked solution");
  assert.match(await caption(page), /only completion/);
  assert.equal(await cell(page, 3, 3).inputValue(), "1/6");
  await audit();
});

scenario("any completion is right, and a clash is shown", async ({ page, open, press }) => {
  await open("magic/homework?order=3&givens=;;;;5&values=1..9&entries=2;7;6;9;;1;4;3;8");
  await press("Check my answer");
  assert.match(await caption(page), /Well done/);
  await open("magic/homework?order=3&givens=;;;;5&values=1..9&entries=2;1");
  await press("Check my answer");
  assert.match(await caption(page), /Look again at row 1, column 2/);
  await open("magic/homework?order=3&givens=8;1;6;3;5;8");
  await press("Worked solution");
  assert.match(await caption(page), /no completion.*3 \+ 5 \+ 8 = 16/);
  assert.equal(await page.locator(".board .back-bad").count(), 6);
});

scenario("a grid is pasted from a spreadsheet", async ({ page, open, settle }) => {
  await open("magic/homework");
  await cell(page, 1, 1).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "16\t3\t2\t13\n5\t\t\t8\n9\t\t\t12\n4\t15\t14\t1\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await settle();
  assert.equal(await cell(page, 4, 2).inputValue(), "15");
  assert.equal(await cell(page, 2, 2).inputValue(), "");
});

scenario("answers stay with their exercise, and with no other", async (user) => {
  const { page, open, press, settle } = user;
  const phase = async (name) => (await page.getByLabel(name).check(), settle());
  await open("magic/homework?order=3&givens=8;1;6;;5&answering=1&entries=;;;3&shown=2");
  const before = page.url();
  await phase("1. Copy the exercise");
  await press("Rows and columns: one more");
  await press("Rows and columns: one less");
  await phase("2. Solve it");
  assert.equal(page.url(), before);
  await phase("1. Copy the exercise");
  await cell(page, 1, 1).fill("4");
  await phase("2. Solve it");
  assert.equal(await cell(page, 2, 1).inputValue(), "");
});

scenario("only the pupil's own work is praised", async ({ page, open, press }) => {
  await open("magic/homework?order=3&givens=8;1;6;;5&answering=1&entries=;;;3;;;;2");
  await press("Hint");
  await press("Next hint");
  assert.match(await caption(page), /You had written 2/);
  await press("Worked solution");
  assert.ok(await cell(page, 2, 1).isEditable());
  await press("Check my answer");
  assert.doesNotMatch(await caption(page), /Well done/);
});
