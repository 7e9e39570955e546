// The page with no server: requests are answered by WebAssembly, in workers.

import { start } from "../../playground/web/shell/app.js";

/** A cancelled request gets this long to end by itself, which saves starting another worker. */
const GRACE = 100;
const MOST_IDLE = 2;

/**
 * The single file holds each part in an element; a folder, in a file beside the page.
 * @param {string} name
 */
async function part(name) {
  const packed = document.getElementById(name)?.textContent;
  if (!packed) return (await fetch(name)).blob();
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}

const ready = Promise.all([
  part("worker.js").then((code) =>
    URL.createObjectURL(new Blob([code], { type: "text/javascript" })),
  ),
  part("engine.wasm").then(async (code) => WebAssembly.compile(await code.arrayBuffer())),
]);
// A request reports the failure. A browser that is too old makes none.
ready.catch(() => {});

/** @type {Worker[]} */
const idle = [];

/** @type {import("../../playground/web/core/engine.js").Transport} */
async function transport(request, signal, progress) {
  const [source, module] = await ready;
  signal.throwIfAborted();
  const rested = idle.pop();
  const worker = rested ?? new Worker(source);
  if (!rested) worker.postMessage(module);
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
  });
}

/** What the file holds, before the page adds to it. */
const original = [...document.body.children];

async function singleFile() {
  if (!document.getElementById("engine.wasm")) {
    return fetch("recrea.html").then((reply) => (reply.ok ? reply.blob() : null));
  }
  const body = original.map((element) => element.outerHTML).join("");
  return new Blob([`<!doctype html><html lang="en">${document.head.outerHTML}<body>${body}`]);
}

start({ transport, address: async () => null, singleFile });
