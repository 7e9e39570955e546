// A short tour in Firefox and WebKit, on the server and on the single file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { singleFile, startServer } from "../../scripts/lib/browser.js";
import { firefox, until, webkit } from "./webdriver.js";

const TARGETS = (process.env.RECREA_TARGETS ?? "server,file").split(",");

async function tour(browser, address) {
  const holds = (code) => until(() => browser.run(code), code);
  const sees = (text) => holds(`document.body.innerText.includes(${JSON.stringify(text)})`);
  const links = (selector) =>
    browser.run(`[...document.querySelectorAll("${selector}")].map((a) => a.hash)`);
  const open = async (hash) => {
    await browser.run("delete document.body.dataset.ready");
    await browser.open(address + hash);
    await holds(
      `"ready" in document.body.dataset && document.querySelector(".page").dataset.status === "ready"`,
    );
  };

  await browser.open(address);
  await sees("Play first");
  assert.equal(await browser.run(`document.getElementById("too-old").offsetHeight`), 0);
  for (const room of await links(".rooms a")) {
    await open(room);
    for (const tab of (await links(".tabs a")).slice(1)) await open(tab);
  }

  await open("#v1/hanoi/play?discs=2");
  for (const peg of [1, 2, 1, 3, 2, 3]) await browser.click(`.hanoi-peg:nth-child(${peg})`);
  await sees("You win!");
  await browser.click(".dock [title=Undo]");
  await sees("Disc 2 goes from A to C.");
  await browser.reload();
  await sees("Disc 2 goes from A to C.");

  await open("#v1/magic/homework?order=3&givens=8;1;6;;5;7;4;9;2&answering=1");
  await browser.type(".board input:not([readonly])", "3");
  await browser.click(".actions .button:nth-child(3)");
  await sees("Well done");

  // More steps than Safari allows changes of address.
  await open("#v1/hanoi/watch?discs=8");
  await browser.run(
    `Array.from({ length: 150 }, () => document.querySelector("[title='Next step']").click()).length`,
  );
  await holds(`location.hash.endsWith("step=150")`);
}

for (const start of [firefox, webkit]) {
  const skip = start === webkit && process.env.RECREA_NO_WEBKIT && "WebKit needs root to install";
  test(`a tour in ${start.name}`, { skip }, async (context) => {
    const server = await startServer();
    context.after(server.stop);
    const browser = await start();
    context.after(browser.stop);
    for (const target of TARGETS) {
      await context.test(target, () =>
        tour(browser, target === "server" ? server.address : singleFile.href),
      );
    }
  });
}
