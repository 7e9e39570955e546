// What holds on every page: links, languages, themes, projector mode and accessibility.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { scenario } from "./harness.js";

for (const [name, options] of Object.entries({
  "in English on a laptop": {},
  "in French on a dark phone": {
    locale: "fr-FR",
    colorScheme: "dark",
    hasTouch: true,
    viewport: { width: 360, height: 740 },
  },
})) {
  scenario(
    `every page opens and is accessible ${name}`,
    async (tools) => {
      for (const link of ["", ...(await tools.everyPage())]) {
        await tools.open(link);
        assert.equal(await tools.page.locator(".broken").count(), 0, link);
        await tools.audit();
      }
    },
    options,
  );
}

scenario("the language and the theme are kept", async ({ page, open, press, reload, sees }) => {
  await open("kaprekar/steps?number=3524");
  await press("fr, Français");
  await press("Passer du thème clair au thème sombre");
  await reload();
  await sees("Carrés magiques");
  assert.equal(await page.getAttribute("html", "lang"), "fr");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
  assert.match(page.url(), /number=3524/);
});

scenario("Back and Forward return to a page", async ({ page, open, settle }) => {
  await open("hanoi/play?discs=5");
  await page.getByRole("link", { name: "Kaprekar" }).click();
  await settle();
  await page.goBack();
  await page.getByRole("heading", { name: "The Towers of Hanoi" }).waitFor();
  assert.match(page.url(), /discs=5/);
  await page.goForward();
  await page.getByRole("heading", { name: "Kaprekar’s numbers" }).waitFor();
});

scenario("a broken link gets a message", async ({ page, address, settle, sees, audit }) => {
  for (const fragment of [
    "v2/hanoi",
    "v1/chess",
    "v1/hanoi/fly",
    "v1/hanoi/play?discs=x",
    "%<b>",
  ]) {
    await page.goto(`${address}#${fragment}`);
    await settle();
    await sees("This link cannot be opened");
    await audit();
  }
  await page.getByRole("link", { name: "Go on without it" }).click();
  await sees("Play first, then see why");
});

scenario("no damage to a link leaves a page blank", async (tools) => {
  const { page, open } = tools;
  // The names that the pages read from a link are found by watching them ask.
  const names = () => page.evaluate(() => [...new Set(window.asked.splice(0))]);
  await page.addInitScript(() => {
    window.asked = [];
    const { get } = URLSearchParams.prototype;
    URLSearchParams.prototype.get = function (name) {
      return (window.asked.push(name), get.call(this, name));
    };
  });
  const values = ["", "0", "1", "-1", "7", "1e99", "<b>", "%", "A,B;;/", "[[", "null", "__proto__"];
  const rounds = Number(process.env.RECREA_LINK_ROUNDS ?? 1);
  let turn = 0;
  for (const link of await tools.everyPage()) {
    await names();
    await open(link);
    for (const name of await names()) {
      for (let round = 0; round < rounds; round++) {
        const damaged = `${link}?${name}=${values[turn++ % values.length]}`;
        await open(damaged);
        const shown = await page.locator(".page, .broken").innerText();
        assert.ok(shown.length > 20 && !/went wrong|undefined|NaN/.test(shown), damaged);
      }
    }
  }
  assert.ok(turn > 30, "the pages' state was not found");
});

scenario(
  "projector mode is large, and follows a clicker",
  async ({ page, open, press, settle }) => {
    await open("hanoi/watch?discs=3");
    const size = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize));
    const usual = await size();
    await press("Projector mode");
    assert.ok((await size()) > usual);
    for (const key of ["PageDown", "PageDown", "PageUp"]) {
      await page.keyboard.press(key);
      await settle();
    }
    assert.equal(await page.getByRole("slider").inputValue(), "1");
    assert.ok(await page.getByLabel("Discs", { exact: true }).isHidden());
    await press("Settings");
    assert.ok(await page.getByLabel("Discs", { exact: true }).isVisible());
    await press("Go to the end");
    await page.keyboard.press("PageDown");
    await page.waitForURL(/hanoi\/method/);
    await page.keyboard.press("Escape");
    assert.equal(await size(), usual);
  },
);

scenario(
  "outside projector mode, Page Down scrolls",
  async ({ page, open }) => {
    await open("hanoi/play?discs=3");
    await page.keyboard.press("PageDown");
    await page.waitForFunction(() => scrollY > 0);
    assert.doesNotMatch(page.url(), /moves/);
  },
  { viewport: { width: 390, height: 720 } },
);

scenario("a browser that is too old is told so", async ({ page, address, open, sees }) => {
  await open("");
  assert.ok(await page.getByText("too old").isHidden());
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.goto(`${address}?again`);
  await sees("too old for Récréa");
});

scenario("the page and all its rooms come in a few requests", async ({ page, everyPage }) => {
  const files = [];
  page.on("request", (request) => request.method() === "GET" && files.push(request.url()));
  await everyPage();
  assert.ok(new Set(files).size <= 6, files.join());
});

scenario("long work can be cancelled", async ({ page, address, press, sees, open }) => {
  await page.goto(`${address}#v1/kaprekar/census?width=44`);
  await page.waitForFunction(() => document.querySelector(".notice progress")?.value > 0);
  await press("Cancel");
  await sees("Cancelled.");
  // The server's side of this is tested with the server.
  while (page.workers().length > 1) await page.waitForTimeout(50);
  await open("kaprekar/steps?number=3524");
  await sees("We start from 3524");
});

scenario("the site's folder works on a static host", async ({ page }) => {
  const host = createServer(({ url }, reply) => {
    reply.end(readFileSync(`dist/site/${url.replace("/recrea/", "") || "index.html"}`));
  });
  await new Promise((listening) => host.listen(0, "127.0.0.1", listening));
  const visitor = await page.context().newPage();
  try {
    await visitor.goto(`http://127.0.0.1:${host.address().port}/recrea/#v1/kaprekar/steps`);
    await visitor.getByText("We start from").first().waitFor();
    const saving = visitor.waitForEvent("download");
    await visitor.getByRole("button", { name: "Take it with you" }).click();
    assert.ok(readFileSync(await (await saving).path()).equals(readFileSync("dist/recrea.html")));
  } finally {
    await visitor.close();
    host.close();
  }
});

scenario("the narrow space of French numbers can be seen", async ({ page, open }) => {
  await open("");
  const widths = await page.evaluate(async () => {
    const pen = document.createElement("canvas").getContext("2d");
    await Promise.all([...document.fonts].map((font) => font.load()));
    return [...document.fonts].map(({ family }) => {
      pen.font = `100px ${family}`;
      return pen.measureText("1\u202f000").width - pen.measureText("1000").width;
    });
  });
  assert.deepEqual(
    widths.map((width) => width > 17),
    [true, true],
    widths.join(),
  );
});
