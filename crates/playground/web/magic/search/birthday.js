// A card to print: the magic square of a date, and the places where its sum turns up.

import { button, caption, field, row, textInput, workbench } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { Refusal } from "../../core/engine.js";
import { download } from "../../core/files.js";
import { t } from "../../core/words.js";

const RAMANUJAN = "1887-12-22";

/** @param {{ name: string, svg: string, addition: string }} pattern */
function patternFigure({ name, svg, addition }) {
  const words = el("figcaption", {}, el("strong", {}, name), el("span", {}, addition));
  return el("figure", {}, markup(svg), words);
}

/** @type {import("../../core/page.js").Page} */
export const birthday = {
  id: "birthday",
  async mount(page) {
    const dedication = el("p", { class: "birthday-for" });
    const title = el("h2");
    const square = el("div", { class: "birthday-square" });
    const sum = el("p", { class: "birthday-sum" });
    const patterns = el("div", { class: "birthday-patterns" });
    const origin = caption();
    let shown = RAMANUJAN;

    /** @param {string} date */
    const show = async (date) => {
      const view = await page.ask("magic birthday", { date }, { lane: "birthday" });
      shown = view.date;
      page.link.set({ date: shown });
      fill(title, view.title);
      fill(square, markup(view.svg));
      fill(sum, markup(view.sum));
      fill(patterns, view.patterns.map(patternFigure));
      origin.say(markup(view.origin), view.flawed ? "accent" : "good");
    };
    /** @param {string} date */
    const retype = async (date) => {
      if (!date) return origin.say(t("page-birthday-incomplete"), "accent");
      try {
        await show(date);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        origin.say(error.message, "bad");
      }
    };
    /** @param {string} name */
    const dedicate = (name) => {
      page.link.set({ name: name || null });
      fill(dedication, name.trim() && t("page-birthday-for", { name }));
    };
    const save = async () => {
      const picture = await page.ask("magic birthday", { date: shown }, { format: "svg" });
      download(`${shown}.svg`, picture);
    };

    const name = page.link.text("name").slice(0, 40);
    dedicate(name);
    await show(page.link.text("date", RAMANUJAN));
    const heading = el("div", { class: "birthday-heading" }, dedication, title, sum);
    page.root.classList.add("birthday");
    page.root.append(
      workbench(
        [el("div", { class: "birthday-card" }, heading, square, patterns), origin.element],
        [
          field(
            t("page-birthday-date"),
            textInput(shown, retype, { type: "date", max: "9999-12-31" }),
            t("page-birthday-invitation"),
          ),
          field(t("page-birthday-name"), textInput(name, dedicate, { maxlength: 40 })),
          row(
            button(t("page-print"), () => print(), { icon: "print", primary: true }),
            button(t("page-download", { format: "SVG" }), save, {
              icon: "download",
              iconOnly: true,
            }),
          ),
        ],
      ),
    );
  },
};
