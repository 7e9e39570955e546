// Runs after the generated glue, in a classic worker. Its first message is the compiled engine.

/* global wasm_bindgen */

/** @type {{ initSync(from: { module: WebAssembly.Module }): void, reply(request: string, entropy: bigint): string }} */
// @ts-expect-error The glue declares it.
const engine = wasm_bindgen;

let reported = 0;

Object.assign(self, {
  /** @type {(done: number, total: number) => void} */
  reportProgress(done, total) {
    if (performance.now() - reported < 150) return;
    reported = performance.now();
    postMessage([done, total]);
  },
});

onmessage = ({ data }) => {
  if (typeof data !== "string") return engine.initSync({ module: data });
  postMessage(engine.reply(data, crypto.getRandomValues(new BigUint64Array(1))[0]));
};
