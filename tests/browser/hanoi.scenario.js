// The Towers of Hanoi, played by pointer, touch and keyboard.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const peg = (page, letter) => page.getByRole("button", { name: new RegExp(`^Peg ${letter}`) });
const count = (page) => page.locator(".hanoi-score dd").first().textContent();

scenario(
  "a game is won in the minimum, and kept in its link",
  async ({ page, open, settle, reload, press, sees, audit }) => {
    await open("hanoi/play?discs=2");
    for (const letter of "ABAB") await peg(page, letter).click();
    await sees("disc 2 is larger than disc 1");
    await press("Undo");
    assert.equal(await count(page), "0");
    await reload();
    await press("Redo");
    await press("Hint");
    await sees("Best move: disc 2 from A to C");
    await audit();
    await peg(page, "A").dragTo(peg(page, "C"));
    await settle();
    await page.keyboard.type("b3");
    await sees("You win!");
    assert.equal((await page.locator(".hanoi-trail").getAttribute("points")).split(" ").length, 4);
    await audit();
    await press("One more disc");
    await sees("A tower of 3 discs");
    await page.goBack();
    await sees("You win!");
  },
);

scenario(
  "a slow game is solved but not won, by touch alone",
  async ({ page, open, sees, audit }) => {
    await open("hanoi/play?discs=1");
    for (const letter of "ABBC") await peg(page, letter).tap();
    await sees("Solved, with 1 move too many");
    assert.equal(await page.getByText("You win").count(), 0);
    await page.getByText("Other pegs").tap();
    await audit();
  },
  { hasTouch: true, viewport: { width: 360, height: 740 } },
);

scenario("other boards and hand-placed positions", async ({ page, open, press, settle, sees }) => {
  await open("hanoi/play?start=ABB&to=BAA");
  assert.equal(await page.locator(".hanoi-score dd").last().textContent(), "5");
  await page.getByText("Other pegs").click();
  await press("1 B");
  await sees("from position ABC to position BAA");
  await page.getByLabel("A disc may go").selectOption("linear");
  await settle();
  for (const letter of "CA") await peg(page, letter).click();
  await sees("the rule forbids going from C to A");
  await open("hanoi/play?discs=20&pegs=4&rule=ring");
  await sees("Only a search");
  await open("hanoi/play?discs=2&moves=BC");
  await sees("moves=BC");
});

scenario(
  "the recursion follows the scrubber",
  async ({ page, clicker, open, reload, sees, audit }) => {
    await open("hanoi/watch?discs=3");
    await page.getByRole("slider").fill("5");
    await reload();
    await sees("Disc 1 goes from B to A.");
    const calls = await page.locator(".hanoi-stack code").allTextContents();
    assert.deepEqual(calls, [
      'hanoi(3, "A", "B", "C")',
      'hanoi(2, "B", "A", "C")',
      'hanoi(1, "B", "C", "A")',
    ]);
    await clicker();
    await sees("Disc 2 goes from B to C.");
    assert.equal(await page.locator(".hanoi-code li").nth(5).getAttribute("aria-current"), "true");
    await audit();
    await page.getByRole("link", { name: "Method", exact: true }).click();
    await sees("D(3) = 2 × D(2) + 1");
  },
);

scenario(
  "a pasted list stops at its first fault; the legend at any move",
  async ({ page, open, press, sees }) => {
    await open("hanoi/check?discs=2");
    await page.getByLabel("Your moves").fill("My try\n1 -> 3\n1 -> 3");
    await sees("The next move, on line 3, is not allowed");
    await page.getByLabel("Your moves").fill("A B\nA ->\nB C");
    await sees("Line 2 of the text looks like a move");
    await open("hanoi/legend");
    await sees("disc 19 from A to B");
    await press("Half-way");
    await sees("disc 64 from A to C");
  },
);

scenario("a game outlasts a restart and another tab's puzzle", async (user) => {
  const { page, open, press, follow, sees } = user;
  await open("hanoi/play?discs=3&moves=AC&undone=AB");
  await press("Redo");
  await press("Restart");
  await press("Undo");
  await follow("Method");
  await press("Discs: one more");
  await follow("Solution");
  await sees("A tower of 4 discs");
  await follow("Play");
  assert.match(page.url(), /discs=3&moves=ACAB$/);
});

scenario("a move is judged while its disc is held", async ({ page, open, settle }) => {
  await open("hanoi/play?discs=3");
  await peg(page, "A").click();
  await settle();
  await page.evaluate(() => (window.fetch = Worker.prototype.postMessage = null));
  await peg(page, "C").click();
  await settle();
  assert.equal(await count(page), "1");
});

scenario("the minimum can be hidden", async ({ page, open, settle, press }) => {
  await open("hanoi/play?discs=2");
  await page.getByLabel("Hide the minimum").check();
  await press("Hint");
  assert.doesNotMatch(
    await page.locator(".hanoi-score, .caption").allInnerTexts().then(String),
    /3/,
  );
  await page.keyboard.type("abacbc");
  await settle();
  assert.match(await page.locator(".caption").innerText(), /Could it be done in fewer/);
});

scenario(
  "a tap may slip, and a swipe on the pegs scrolls",
  async ({ page, open, settle }) => {
    await open("hanoi/play?discs=3");
    const device = await page.context().newCDPSession(page);
    const slide = async (letter, right, down) => {
      const box = await peg(page, letter).boundingBox();
      const at = (part) => [{ x: box.x + 40 + part * right, y: box.y + 150 + part * down }];
      const touch = (type, touchPoints) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", at(0));
      for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", at(part));
      await touch("touchEnd", []);
      await settle();
    };
    await slide("A", 12, 0);
    await slide("C", 0, -18);
    await slide("A", 110, 0);
    assert.match(page.url(), /moves=ACAB$/);
    await slide("B", 0, -200);
    await page.waitForFunction(() => scrollY > 100);
  },
  { hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } },
);

scenario("a list of 32,767 moves is replayed to its fault", async ({ page, open, press, sees }) => {
  const tower = (discs, from, via, to) =>
    discs
      ? `${tower(discs - 1, from, to, via)}${from} ${to}\n${tower(discs - 1, via, from, to)}`
      : "";
  await open("hanoi/check?discs=15");
  await page.getByLabel("Your moves").fill(tower(15, "A", "B", "C").replace(/A C\n$/, "C A\n"));
  await sees("on line 32767, is not allowed");
  assert.equal(await page.getByRole("slider").inputValue(), "32766");
  await press("Show the faulty line");
  const selected = (list) => [list.selectionStart, list.selectionEnd];
  assert.deepEqual(await page.getByLabel("Your moves").evaluate(selected), [131064, 131067]);
});
