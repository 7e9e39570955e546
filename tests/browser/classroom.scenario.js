// What leaves the teacher's screen: the pupils' link, and the playground as one file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { settle, startServer } from "../../scripts/lib/browser.js";
import { scenario } from "./harness.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Gives another tab, which may go anywhere, and a folder. */
async function elsewhere(page, visit) {
  const [tab, folder] = [await page.context().newPage(), mkdtempSync(join(tmpdir(), "recrea-"))];
  await visit(tab, folder).finally(() => rmSync(folder, { recursive: true }));
}

scenario("a link that no pupil could open says how to get one", async (user) => {
  await user.open("worksheet/sheets");
  await user.press("Pupils’ link");
  await user.sees(user.target === "server" ? "--host 0.0.0.0" : "names a file on this computer");
  assert.equal(await user.page.locator(".share-code").count(), 0);
  await user.audit();
});

scenario("the pupils' link has the network's address, and its QR code reads", async ({ page }) => {
  const classroom = await startServer("--host", "127.0.0.2");
  await elsewhere(page, async (teacher, folder) => {
    await teacher.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await teacher.goto(`${classroom.address}#v1/worksheet/sheets`);
    await settle(teacher);
    await press(teacher, "Pupils’ link");
    const path = join(folder, "code.png");
    await teacher.getByRole("img", { name: "QR code" }).screenshot({ path });
    const link = String(execFileSync("zbarimg", ["-q", "--raw", "--nodbus", path])).trim();
    assert.match(link, /^http:\/\/127\.0\.0\.2:\d+\/#v1\/worksheet\/practice\?./);
    assert.equal(await teacher.evaluate(() => navigator.clipboard.readText()), link);
    await teacher.goto(link);
    await teacher.getByText("Exercise 1 of").first().waitFor();
  }).finally(classroom.stop);
});

scenario(
  "a copy that the browser refuses is offered again",
  async ({ page, open, press, sees }) => {
    await open("magic/editor");
    await page.evaluate(() => {
      navigator.clipboard.write = () => Promise.reject(new Error("Not allowed"));
      document.execCommand = () => false;
    });
    await press("Copy as LaTeX");
    await sees("The browser refused to copy");
    assert.match(await page.locator("dialog textarea").inputValue(), /16 & 3 & 2 & 13/);
  },
);

scenario("the playground is taken away, or says how to make the file", async (user) => {
  const { page, open, target, sees } = user;
  await open("hanoi/play?discs=5");
  if (target === "server") {
    // Only a release's binary holds the file.
    await page.evaluate(() => (window.fetch = async () => new Response("", { status: 404 })));
    await press(page, "Take it with you");
    return sees("scripts/site");
  }
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Take it with you"),
  ]);
  await elsewhere(page, async (home, folder) => {
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    await home.goto(`${pathToFileURL(path)}#v1/kaprekar/steps?number=2111`);
    await home.getByText("We start from 2111").waitFor();
    assert.equal(await home.locator(".frame").count(), 1);
  });
});

scenario("each ready lesson opens in one click", async ({ page, open, settle }) => {
  for (let index = 0; index < 6; index++) {
    await open("");
    await page.locator(".lesson a").nth(index).click();
    await settle();
    assert.equal(await page.locator(".page").getAttribute("data-status"), "ready", page.url());
  }
});
