// The page with no server: requests are answered by WebAssembly, in workers.

import { start } from "../../playground/web/shell/app.js";

/** A cancelled request gets this long to end by itself, which saves starting another worker. */
const GRACE = 100;
const MOST_IDLE = 2;

const packed = document.getElementById("engine");

/**
 * The single file's engine is gzipped, then written in base 85: see `scripts/lib/bundle.js`.
 * @param {HTMLElement} element
 */
function unpack(element) {
  const digits = new TextEncoder().encode(element.textContent ?? "");
  const values = Uint8Array.from({ length: 128 }, (_, code) => code - (code < 60 ? 39 : 40));
  // In place and in 32-bit arithmetic, since the page waits for this.
  const words = new DataView(digits.buffer);
  for (let word = 0, at = 0; at < digits.length; word += 4) {
    let value = 0;
    for (const end = at + 5; at < end; at++)
      value = (Math.imul(value, 85) + values[digits[at]]) | 0;
    words.setInt32(word, value);
  }
  const bytes = new Uint8Array(words.buffer, 0, Number(element.dataset.bytes));
  return new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
}

async function compile() {
  const code = packed ? unpack(packed) : (await fetch("engine.wasm")).body;
  // Not every static host knows this type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(code, { headers }));
}

const script = document.getElementById("worker")?.textContent ?? "";
const source = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @type {Worker[]} */
const idle = [];

/** @type {import("../../playground/web/core/engine.js").Transport} */
async function transport(request, signal, progress) {
  const rested = idle.pop();
  // The first worker starts while the engine is unpacked.
  const worker = rested ?? new Worker(source);
  if (!rested) worker.postMessage(await (compiled ??= compile()));
  return new Promise((resolve, reject) => {
    let doom = 0;
    const cancel = () => {
      doom = window.setTimeout(() => worker.terminate(), GRACE);
      reject(signal.reason);
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = (event) => {
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.onmessage = ({ data }) => {
      if (typeof data !== "string") return progress(data[0], data[1]);
      clearTimeout(doom);
      signal.removeEventListener("abort", cancel);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
      resolve(JSON.parse(data));
    };
    worker.postMessage(request);
    if (signal.aborted) cancel();
  });
}

/** What the file holds, before the page adds to it. */
const original = [...document.body.children];

async function singleFile() {
  if (!packed) {
    return fetch("recrea.html").then((reply) => (reply.ok ? reply.blob() : null));
  }
  const body = original.map((element) => element.outerHTML).join("");
  return new Blob([`<!doctype html><html lang="en">${document.head.outerHTML}<body>${body}`]);
}

start({ transport, address: async () => null, singleFile });
