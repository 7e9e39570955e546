// A card to print: the magic square of a date, and the places where its sum turns up.

import { button, caption, dock } from "../../core/controls.js";
import { classed, div, el, fill, markup, refill } from "../../core/dom.js";
import { Refusal } from "../../core/engine.js";
import { field, textInput } from "../../core/fields.js";
import { exporters } from "../../core/files.js";
import { text } from "../../core/link.js";
import { definePage } from "../../core/session.js";
import { t } from "../../core/words.js";

const RAMANUJAN = "1887-12-22";
const FIELDS = { date: text(RAMANUJAN), name: text("", /^.{0,40}$/) };

/** @param {import("./views.js").CellPatternView} pattern */
function patternFigure({ name, svg, addition }) {
  const words = el("figcaption", {}, el("strong", {}, name), el("span", {}, addition));
  return el("figure", {}, markup(svg), words);
}

export const birthday = definePage("birthday", FIELDS, (page) => {
  const [dedication, title, sum] = [el("p", { class: "birthday-for" }), el("h2"), el("p")];
  const square = div("birthday-square");
  const [patterns, origin] = [div("birthday-patterns"), caption()];
  const heading = div("birthday-heading", dedication, title, sum);
  const sample = el("p", { class: "aside no-print" }, t("page-birthday-invitation"));
  const printer = button(t("page-print"), () => print(), { icon: "print", primary: true });
  const file = (/** @type {string} */ format) => page.file("magic birthday", page.state, format);
  const files = exporters(() => page.state.date, ["svg"], file);
  const ways = classed(dock(null, printer, files), "result");
  const date = textInput(page.bind("date"), { type: "date", max: "9999-12-31" });
  const entry = div(
    "row entry no-print",
    field(t("page-birthday-date"), date),
    field(t("page-birthday-name"), textInput(page.bind("name"), { maxlength: 40 })),
  );
  const card = div("birthday-card", heading, square, patterns);
  page.root.append(div("stage birthday", entry, sample, card, origin.element, ways));

  return async ({ date, name }) => {
    if (!date) throw new Refusal(t("page-birthday-incomplete"));
    const view = await page.ask("magic birthday", { date });
    sample.hidden = date !== RAMANUJAN;
    fill(dedication, name.trim() && t("page-birthday-for", { name }));
    fill(title, view.title);
    refill(square, view.svg);
    refill(sum, view.sum);
    refill(patterns, view, () => view.patterns.map(patternFigure));
    origin.say(markup(view.origin), view.flawed ? "accent" : "good");
  };
});
