// Where all the numbers of a width end, as a chart.

import { entryRow, folded } from "../core/controls.js";
import { div, refill } from "../core/dom.js";
import { counter } from "../core/fields.js";
import { integer } from "../core/link.js";
import { announce } from "../core/notices.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { MOST_CENSUS_WIDTH } from "./constants.js";
import { BASE, controls } from "./parts.js";

const FIELDS = { width: integer(1, MOST_CENSUS_WIDTH, 5), base: BASE };

export const census = definePage("census", FIELDS, (page) => {
  const charts = div("prose kaprekar-charts");
  const figures = div("prose");
  const width = counter(t("page-kaprekar-width"), FIELDS.width, page.bind("width"));
  const make = controls(page);
  const table = folded(t("page-kaprekar-figures"), figures);
  const files = make.downloads("census", ["svg", "csv", "json"]);
  page.root.append(div("stage", entryRow(width, make.base()), charts, table, files));

  return async (state) => {
    const view = await page.ask("kaprekar census", state);
    refill(figures, view.figures);
    announce(refill(charts, view.html).firstElementChild?.textContent ?? "");
  };
});
