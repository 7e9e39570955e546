// Screenshots of the playground: node scripts/screenshot.js FOLDER SHOT...
//
// A shot is a link and its options: 'hanoi/play?discs=4 360 fr dark projector'.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { settle, startBrowser, startServer } from "./lib/browser.js";

const [folder, ...shots] = process.argv.slice(2);
const [server, browser] = await Promise.all([startServer(), startBrowser()]);
mkdirSync(folder, { recursive: true });
try {
  for (const shot of shots) {
    const [link, ...options] = shot.split(" ");
    const width = Number(options.find(Number) ?? 1280);
    const page = await browser.newPage({
      viewport: { width, height: width < 1000 ? 760 : Math.round((width * 9) / 16) },
      locale: options.includes("fr") ? "fr" : "en",
      colorScheme: options.includes("dark") ? "dark" : "light",
      reducedMotion: "reduce",
    });
    page.on("pageerror", (error) => console.error(error));
    page.on("console", (message) => console.error(message.text()));
    await page.goto(`${server.address}#v1/${link}`);
    await settle(page);
    if (options.includes("projector")) await page.click("#projector");
    const name = [link.split("?")[0].replace("/", "-") || "home", ...options].join("-");
    const path = join(folder, `${name}.png`);
    await page.screenshot({ path, fullPage: true });
    await page.close();
    console.log(path);
  }
} finally {
  await browser.close();
  server.stop();
}
