// The proofs, with the flow into the cycles as a picture.

import { entryRow } from "../core/controls.js";
import { el, markup, refill } from "../core/dom.js";
import { choices } from "../core/fields.js";
import { integer } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_EXPLAIN_BASE } from "./constants.js";
import { baseCounter, downloads } from "./parts.js";

const FIELDS = { width: integer(2, 5, 4), base: integer(2, MOST_EXPLAIN_BASE, 10) };

export const explain = definePage("explain", FIELDS, (page) => {
  const proof = el("div", { class: "prose" });
  const flow = el("div", { class: "wide kaprekar-flow", tabindex: 0 });
  const widths = choices(
    t("page-kaprekar-width"),
    [2, 3, 4, 5].map((width) => [width, String(width)]),
    page.bind("width", {}, { landmark: true }),
  );
  const controls = entryRow(widths, baseCounter(page.bind("base"), MOST_EXPLAIN_BASE));
  const files = downloads(page, "graph", () => page.state, ["svg", "dot"]);
  page.root.append(el("div", { class: "stage kaprekar-proof" }, controls, proof, flow, files));

  return async (state) => {
    const [explanation, graph] = await Promise.all([
      page.ask("kaprekar explain", state),
      page.ask("kaprekar graph", state),
    ]);
    refill(proof, explanation.html);
    refill(flow, graph, () => markup(graph.html).querySelector("svg"));
  };
});
