// Where all the numbers of a width end, as a chart.

import { entryRow, folded } from "../core/controls.js";
import { el, refill } from "../core/dom.js";
import { counter } from "../core/fields.js";
import { integer } from "../core/link.js";
import { announce } from "../core/notices.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_CENSUS_WIDTH } from "./constants.js";
import { BASE, baseCounter, downloads } from "./parts.js";

const FIELDS = { width: integer(1, MOST_CENSUS_WIDTH, 5), base: BASE };

export const census = definePage("census", FIELDS, (page) => {
  const charts = el("div", { class: "prose kaprekar-charts" });
  const figures = el("div", { class: "prose" });
  const width = counter(t("page-kaprekar-width"), FIELDS.width, page.bind("width"));
  const parts = [
    entryRow(width, baseCounter(page.bind("base"))),
    charts,
    folded(t("page-kaprekar-figures"), figures),
    downloads(page, "census", () => page.state, ["svg", "csv", "json"]),
  ];
  page.root.append(el("div", { class: "stage" }, parts));

  return async (state) => {
    const view = await page.ask("kaprekar census", state);
    refill(figures, view.figures);
    announce(refill(charts, view.html).firstElementChild?.textContent ?? "");
  };
});
