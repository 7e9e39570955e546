// The proofs, with the flow into the cycles as a picture.

import { choices, row } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { t } from "../core/words.js";
import { baseCounter, downloads, setter } from "./parts.js";

const MOST_BASE = 15;

/** @type {import("../core/page.js").Page} */
export const explain = {
  id: "explain",
  async mount(page) {
    const state = {
      width: page.link.integer("width", 2, 5, 3),
      base: page.link.integer("base", 2, MOST_BASE, 10),
    };
    const proof = el("div", { class: "prose" });
    const flow = el("div", { class: "wide kaprekar-flow", tabindex: 0 });

    async function show() {
      const ask = (/** @type {string} */ command) =>
        page.ask(`kaprekar ${command}`, state, { lane: command });
      const [explanation, graph] = await Promise.all([ask("explain"), ask("graph")]);
      fill(proof, markup(explanation.html));
      fill(flow, markup(graph.html).querySelector("svg"));
    }

    const set = setter(page, state, show);
    const controls = row(
      choices(
        t("page-kaprekar-width"),
        [2, 3, 4, 5].map((width) => [width, String(width)]),
        state.width,
        (width) => set({ width }, { push: true }),
      ),
      baseCounter(state.base, (base) => set({ base }), MOST_BASE),
    );
    const files = downloads(page, "graph", () => state, ["svg", "dot"]);
    page.root.append(
      el("div", { class: "stage kaprekar-sheet kaprekar-proof" }, controls, proof, flow, files),
    );
    await show();
  },
};
