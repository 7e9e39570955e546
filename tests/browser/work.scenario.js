// On every page, present or to come: work is never lost, and no verdict outlives its input.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** The lines that the page shows, and what its fields hold. */
const shown = (page) =>
  page.locator(".page").evaluate((root) => {
    const fields = [...root.querySelectorAll("input:not([type=range]), textarea")];
    return {
      lines: root.innerText.split("\n").filter((line) => line.trim()),
      fields: fields.map((it) => (/radio|checkbox/.test(it.type) ? it.checked : it.value)),
    };
  });

/** Changes something, knowing nothing of the page: the first control that a user might try. */
async function work(page) {
  const ways = [
    [".stage .board input:not([readonly]), .stage .prose input", (it) => it.fill("7")],
    ["[aria-label$='one more'][aria-disabled=false]", (it) => it.click()],
    ["[type=date]", (it) => it.fill("2015-03-14")],
    ["[type=radio]:not(:checked)", (it) => it.check()],
    [".field > input", (it) => it.fill("703")],
    [".field > select", (it) => it.selectOption({ index: 1 })],
  ];
  const before = page.url();
  for (const [selector, use] of ways) {
    const control = page.locator(".page").locator(selector).filter({ visible: true }).first();
    if (await control.count())
      return (await use(control), page.waitForURL((url) => url.href !== before));
  }
  assert.fail(`no control on ${before}`);
}

/** In the page: `window.trouble` makes each request "fail" or "hang", on either transport. */
function breakableEngine() {
  const [send, post] = [window.fetch, Worker.prototype.postMessage];
  window.fetch = (address, options) => {
    if (!window.trouble) return send(address, options);
    return new Promise((_, reject) => {
      if (window.trouble === "fail") reject(new TypeError("Failed to fetch"));
      options.signal.addEventListener("abort", reject);
    });
  };
  Worker.prototype.postMessage = function (message) {
    if (!window.trouble || typeof message !== "string") post.call(this, message);
    else if (window.trouble === "fail") this.dispatchEvent(new ErrorEvent("error"));
  };
}

scenario("every page keeps its work, and can undo it", async (user) => {
  const { page, open, press, reload, settle, address } = user;
  const tab = async (selector) => (await page.locator(selector).first().click(), settle());
  for (const link of await user.everyPage()) {
    await open(link);
    const before = await shown(page);
    await work(page);
    await settle();
    const after = await shown(page);
    assert.notDeepEqual(after, before, link);
    const own = `.tabs a[href="#v1/${link}"]`;
    const ways = {
      "its own tab": () => tab(own),
      "another tab": async () => (await tab(".tabs a:not([aria-current])"), tab(own)),
      "the home page": async () => (
        await tab(".brand"),
        tab(`.door[href="#v1/${link.split("/")[0]}"]`)
      ),
      "another language": async () => (await press("fr, Français"), press("en, English")),
      "a reload": reload,
      "another day": async () => (await page.goto(`${address}?${link}`), open(link)),
    };
    for (const [way, leave] of Object.entries(ways)) {
      await leave();
      assert.deepEqual(await shown(page), after, `${link}, after ${way}`);
    }
    await press("Undo");
    assert.deepEqual(await shown(page), before, `${link}, undone`);
    await press("Redo");
    assert.deepEqual(await shown(page), after, `${link}, redone`);
  }
});

for (const trouble of ["fail", "hang"]) {
  scenario(`no page shows an old result when requests ${trouble}`, async (user) => {
    const { page, open, press, settle } = user;
    await page.addInitScript(breakableEngine);
    const links = await user.everyPage();
    let troubled = 0;
    for (const link of links) {
      await open(link);
      await page.evaluate((trouble) => (window.trouble = trouble), trouble);
      await work(page);
      if (trouble === "hang" && (await page.locator(".page[data-status=busy]").count()))
        await press("Cancel");
      await settle();
      await page.evaluate(() => (window.trouble = null));
      // Some changes need no engine.
      if (await page.locator(".page[data-status=ready]").count()) continue;
      const [during, problem] = [await shown(page), await page.locator(".problem").innerText()];
      await press("Try again");
      const after = await shown(page);
      assert.equal(await page.locator(".problem").innerText(), "", link);
      const stale = during.lines.filter(
        (line) => !after.lines.includes(line) && !problem.includes(line),
      );
      assert.deepEqual(stale, [], link);
      troubled++;
    }
    assert.ok(troubled > links.length / 2, `only ${troubled} pages asked the engine`);
  });
}

scenario("a link wins over saved work, and does not erase it", async (user) => {
  const { page, open, press, settle, address } = user;
  await open("hanoi/play?discs=4");
  await page.keyboard.type("ab");
  await settle();
  await open("hanoi/play?discs=5");
  assert.match(page.url(), /discs=5$/);
  await page.goto(`${address}?tomorrow`);
  await open("hanoi/play");
  assert.match(page.url(), /discs=4&moves=AB$/);

  await open("hanoi/play?discs=5");
  await page.keyboard.type("ac");
  await settle();
  await press("Undo");
  await press("Undo");
  assert.match(page.url(), /discs=4&moves=AB$/);
});

scenario("saved work is bounded, and can be erased", async (user) => {
  const { page, open, press, settle } = user;
  const stored = () => page.evaluate(() => Object.values(localStorage).join(""));
  await open("hanoi/check?discs=3");
  for (let round = 0; round < 8; round++) {
    await page.getByLabel("Your moves").fill("A B ".repeat(20_000 + round));
  }
  await settle();
  assert.ok((await stored()).length < 300_000);
  await press("Start afresh");
  await press("Erase all");
  assert.equal(await stored(), "");
  await open("hanoi/check");
  await user.sees("This list is a sample");
});

scenario("work saved in version 1 opens, and damaged work is dropped", async (user) => {
  const { page, open, press, reload } = user;
  await open("");
  await page.evaluate(() => {
    const steps = [{ query: "discs=4", landmark: true }, { query: "discs=2&moves=AB" }];
    localStorage["recrea.v1.work/hanoi/play"] = JSON.stringify({
      steps,
      at: 1,
      address: "",
      seen: "",
    });
    localStorage["recrea.v1.work/magic/tiles"] =
      '{"steps": [{"query": "order=9"}], "at": 0, "address": "", "seen": ""}';
    localStorage["recrea.v1.work/magic/editor"] = '{"steps": 3';
  });
  await reload();
  await open("hanoi/play");
  assert.match(page.url(), /discs=2&moves=AB$/);
  await press("Undo");
  assert.match(page.url(), /discs=4$/);
  for (const link of ["magic/tiles", "magic/editor"]) {
    await open(link);
    assert.equal(await page.locator(".page").getAttribute("data-status"), "ready");
  }
});

scenario(
  "with no storage, work lasts as long as the page",
  async ({ page, open, press, follow, sees }) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Forbidden", "SecurityError");
        },
      }),
    );
    await open("kaprekar/census");
    await press("Digits: one more");
    await follow("Tables");
    await follow("Census");
    await sees("420876");
  },
);

scenario(
  "the address changes less often than Safari allows",
  async ({ page, open, reload, settle }) => {
    await page.addInitScript(() => {
      const { replaceState } = history;
      window.changes = 0;
      history.replaceState = (...change) => (window.changes++, replaceState.apply(history, change));
    });
    await open("hanoi/watch?discs=8");
    await page.getByRole("button", { name: "Next step" }).evaluate((next) => {
      for (let step = 0; step < 200; step++) next.click();
    });
    await settle();
    assert.ok((await page.evaluate(() => window.changes)) < 50);
    await reload();
    assert.equal(await page.getByRole("slider").inputValue(), "200");
  },
);
