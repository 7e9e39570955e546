// Firefox and WebKit as Debian builds them, which Playwright cannot drive. Each gives `open`,
// `run`, `click`, `type` and `stop`, over its own dialect of WebDriver.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Tries until it gives something, for a minute. */
export async function until(attempt, what) {
  let failure;
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw new Error(`waited in vain for ${what}`, { cause: failure });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A program with an empty home, which `stop` ends with its children. */
async function launch(program, args, prepare = () => {}) {
  const home = mkdtempSync(join(tmpdir(), "recrea-browser-"));
  prepare(home);
  const env = { PATH: process.env.PATH, HOME: home, LANG: "en_US.UTF-8" };
  const child = spawn(program, args(home), { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  return async () => {
    process.kill(-child.pid);
    await once(child, "exit");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** @param call Sends one command, given its Marionette name, its HTTP path and its parameters. */
function commands(call, stop) {
  const find = async (value) => {
    const found = await call("FindElement", "element", { using: "css selector", value });
    return Object.values(found)[0];
  };
  const on = async (selector, name, path, more) => {
    const id = await find(selector);
    return call(name, `element/${id}/${path}`, { id, ...more });
  };
  return {
    open: (url) => call("Navigate", "url", { url }),
    reload: () => call("Refresh", "refresh", {}),
    run: (code) => call("ExecuteScript", "execute/sync", { script: `return ${code}`, args: [] }),
    click: (selector) => on(selector, "ElementClick", "click"),
    type: (selector, text) => on(selector, "ElementSendKeys", "value", { text }),
    stop,
  };
}

/** Debian has no geckodriver, so this speaks Marionette: `LENGTH:JSON` over a socket. */
export async function firefox() {
  const port = await freePort();
  const stop = await launch(
    spawnSync("firefox-esr", ["--version"]).error ? "firefox" : "firefox-esr",
    (home) => ["--headless", "--marionette", "--profile", home],
    (home) => writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});`),
  );
  try {
    const socket = await until(async () => {
      const opening = connect(port, "127.0.0.1");
      return (await once(opening, "connect"), opening);
    }, "Firefox");
    const chunks = socket[Symbol.asyncIterator]();
    const receive = async () => {
      for (let bytes = Buffer.alloc(0); ;) {
        bytes = Buffer.concat([bytes, (await chunks.next()).value]);
        const start = bytes.indexOf(":") + 1;
        if (start && bytes.length - start >= parseInt(bytes))
          return JSON.parse(bytes.subarray(start));
      }
    };
    const call = async (name, _, parameters) => {
      const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
      socket.write(`${Buffer.byteLength(message)}:${message}`);
      const [, , error, result] = await receive();
      if (error) throw new Error(`${name}: ${error.message}`);
      return result?.value;
    };
    await receive();
    await call("NewSession", "", {});
    return commands(call, () => (socket.destroy(), stop()));
  } catch (error) {
    await stop();
    throw error;
  }
}

export async function webkit() {
  const port = await freePort();
  const stop = await launch("xvfb-run", () => ["-a", "WebKitWebDriver", `--port=${port}`]);
  const post = async (path, parameters) => {
    const request = { method: "POST", body: JSON.stringify(parameters) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    const { sessionId } = await until(() => post("session", { capabilities: {} }), "WebKit");
    return commands(
      (_, path, parameters) => post(`session/${sessionId}/${path}`, parameters),
      stop,
    );
  } catch (error) {
    await stop();
    throw error;
  }
}
