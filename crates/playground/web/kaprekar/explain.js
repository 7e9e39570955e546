// The proofs, with the flow into the cycles as a picture.

import { entryRow } from "../core/controls.js";
import { div, el, markup, refill } from "../core/dom.js";
import { integer } from "../core/link.js";
import { definePage } from "../core/session.js";
import { MOST_EXPLAIN_BASE } from "./constants.js";
import { controls } from "./parts.js";

const FIELDS = { width: integer(2, 5, 4), base: integer(2, MOST_EXPLAIN_BASE, 10) };

export const explain = definePage("explain", FIELDS, (page) => {
  const proof = div("prose");
  const flow = el("div", { class: "wide kaprekar-flow", tabindex: 0 });
  const make = controls(page);
  const entry = entryRow(make.widths([2, 3, 4, 5]), make.base(FIELDS.base));
  const files = make.downloads("graph", ["svg", "dot"]);
  page.root.append(div("stage kaprekar-proof", entry, proof, flow, files));

  return async (state) => {
    const [explanation, graph] = await Promise.all([
      page.ask("kaprekar explain", state),
      page.ask("kaprekar graph", state),
    ]);
    refill(proof, explanation.html);
    refill(flow, graph, () => markup(graph.html).querySelector("svg"));
  };
});
