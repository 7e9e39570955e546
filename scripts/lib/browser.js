// Starts the server and Chromium, for the tests, the benchmark and the screenshots.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = new URL("../../", import.meta.url);
const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("target", root));

/** The page as one file, once `scripts/site` has built it. */
export const singleFile = new URL("dist/recrea.html", root);

/** The program that serves the page. */
export const binary = process.env.RECREA ?? join(target, "debug", "recrea");

/** @param {string[]} options More options of `recrea serve`. */
export async function startServer(...options) {
  const server = spawn(binary, ["serve", "--port", "0", "--no-open", ...options]);
  const [address] = await once(createInterface(server.stdout), "line");
  return { address: String(address), pid: server.pid, stop: () => server.kill() };
}

export function startBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Waits until the page is mounted and no request is in flight.
 * @param {import("playwright-core").Page} page
 */
export async function settle(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.waitForFunction(() => {
    const { ready, pending = "0" } = document.body.dataset;
    return ready !== undefined && pending === "0";
  });
}
