// Runs each scenario in Chromium, against the server and against the single file.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { settle, singleFile, startBrowser, startServer } from "../../scripts/lib/browser.js";

const TARGETS = (process.env.RECREA_TARGETS ?? "server,file").split(",");
let server, browser;

before(async () => {
  [server, browser] = await Promise.all([startServer(), startBrowser()]);
});

after(async () => {
  await browser.close();
  server.stop();
});

/** Fails on any violation of WCAG 2.2 AA, a target under 44 px, or a page wider than the screen. */
async function audit(page) {
  await settle(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // Preloading would fetch the style sheets again, which the page's policy forbids.
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await window.axe.run(options);
    const controls = document.querySelectorAll("a, button, input, select, textarea, summary");
    const small = [...controls].filter((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      // The cells of a large square give way, so that all its columns are in sight.
      return width > 0 && Math.min(width, height) < (control.closest(".build-turn") ? 23.5 : 43.5);
    });
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map((control) => `under 44 px: ${control.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : []),
    ].map((fault) => fault.slice(0, 200));
  });
  assert.deepEqual(faults.slice(0, 10), [], page.url());
}

/** One press of a presenter's clicker, which only projector mode listens to. */
async function clicker(page, key = "PageDown") {
  const project = (on) =>
    page.evaluate((on) => document.documentElement.classList.toggle("projector", on), on);
  await project(true);
  await page.keyboard.press(key);
  await settle(page);
  await project(false);
}

/** The link of every page of every room, found as a visitor would. `RECREA_PAGES=hanoi` narrows it. */
async function everyPage(page, open) {
  const links = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map(({ hash }) => hash.slice("#v1/".length)));
  await open("");
  const pages = [];
  for (const room of await links(".rooms a")) {
    await open(room);
    pages.push(...(await links(".tabs a")));
  }
  assert.ok(pages.length >= 20, pages.join());
  return pages.filter((link) => link.startsWith(process.env.RECREA_PAGES ?? ""));
}

/**
 * `play` is given Playwright's `page`, and `open(link)`, `reload()`, `settle()`, `press(name)`,
 * `follow(name)`, `sees(text)`, `clicker(key)`, `everyPage()` and `audit()`. Any error in the
 * console, or any request elsewhere, fails it.
 */
export function scenario(name, play, options = {}) {
  for (const target of TARGETS) {
    test(`${name} (${target})`, async () => {
      const address = target === "server" ? server.address : singleFile.href;
      const context = await browser.newContext({
        locale: "en",
        reducedMotion: "reduce",
        ...options,
      });
      const page = await context.newPage();
      page.setDefaultTimeout(Number(process.env.RECREA_PATIENCE ?? 30_000));
      const faults = [];
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(url);
      });
      const settled = async (action) => (await action, settle(page));
      const open = (link) => settled(page.goto(`${address}#v1/${link}`));
      try {
        await play({
          page,
          target,
          address,
          open,
          clicker: (key) => clicker(page, key),
          everyPage: () => everyPage(page, open),
          follow: (name) => settled(page.getByRole("link", { name, exact: true }).click()),
          reload: () => settled(page.reload()),
          settle: () => settle(page),
          press: (name) => settled(page.getByRole("button", { name, exact: true }).click()),
          sees: (text) => page.getByText(text).filter({ visible: true }).first().waitFor(),
          audit: () => audit(page),
        });
        assert.deepEqual(await context.cookies(), []);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    });
  }
}
