// Prints, as JSON, how long the page takes to be playable, to answer a move and to judge a long list.

import { settle, singleFile, startBrowser, startServer } from "../scripts/lib/browser.js";

const DISCS = 5;

/**
 * In the page: milliseconds from the press on the target peg until the counter shows the move.
 * @param {string} pegs The move's two letters.
 */
async function timeMove(pegs) {
  const [source, target] = [...pegs].map((letter) => {
    const peg = document.querySelectorAll(".hanoi-peg")[letter.charCodeAt(0) - 65];
    return /** @type {HTMLElement} */ (peg);
  });
  source.click();
  await new Promise((resolve) => setTimeout(resolve, 100));
  const counter = /** @type {Element} */ (document.querySelector(".hanoi-score dd"));
  const start = performance.now();
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(counter, { childList: true });
    target.click();
  });
  return performance.now() - start;
}

/** @type {(discs: number, from: string, via: string, to: string) => string[]} */
const solution = (discs, from, via, to) =>
  discs
    ? [...solution(discs - 1, from, to, via), from + to, ...solution(discs - 1, via, from, to)]
    : [];

const [server, browser] = await Promise.all([startServer(), startBrowser()]);
/** @type {Record<string, { start: number, move: number, list: number }>} */
const report = {};
try {
  for (const [name, address] of [
    ["server", server.address],
    ["single file", singleFile.href],
  ]) {
    const [starts, moves] = /** @type {number[][]} */ ([[], []]);
    for (let visit = 0; visit < 5; visit++) {
      // A new context has nothing in its cache.
      const page = await browser.newPage();
      await page.goto(`${address}#v1/hanoi/play?discs=${DISCS}`, { waitUntil: "commit" });
      await page.waitForSelector("body[data-ready]");
      starts.push(await page.evaluate(() => performance.now()));
      await settle(page);
      for (const move of visit ? [] : solution(DISCS, "A", "B", "C")) {
        moves.push(await page.evaluate(timeMove, move));
      }
      if (!visit) await page.waitForSelector(".won");
      await page.close();
    }
    const page = await browser.newPage();
    await page.goto(`${address}#v1/hanoi/check?discs=15&list=`);
    await settle(page);
    const list = solution(15, "A", "B", "C").map(([from, to]) => `${from} ${to}\n`);
    await page.focus("textarea");
    const pasted = performance.now();
    await page.keyboard.insertText(list.join(""));
    await page.waitForSelector(".page[data-status=ready] .note-good");
    report[name] = {
      start: starts.sort((a, b) => a - b)[2],
      move: Math.max(...moves),
      list: performance.now() - pasted,
    };
    await page.close();
  }
} finally {
  await browser.close();
  server.stop();
}
console.log(JSON.stringify(report));
