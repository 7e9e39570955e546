// Where all the numbers of a width end, as a chart.

import { caption, counter, row } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { announce } from "../core/notices.js";
import { t } from "../core/words.js";
import { MOST_BASE, attempt, baseCounter, downloads, setter } from "./parts.js";

const MOST_WIDTH = 1000;

/** @type {import("../core/page.js").Page} */
export const census = {
  id: "census",
  async mount(page) {
    const state = {
      width: page.link.integer("width", 1, MOST_WIDTH, 5),
      base: page.link.integer("base", 2, MOST_BASE, 10),
    };
    const [charts, figures] = [
      el("div", { class: "prose kaprekar-charts" }),
      el("div", { class: "prose" }),
    ];
    const words = caption();

    async function show() {
      // Until the answer comes, and for good if the work is cancelled, no old chart may pass for it.
      charts.classList.add("kaprekar-stale");
      fill(figures);
      const { view, reason } = await attempt(page, "census", state);
      fill(charts, view && markup(view.html)).classList.remove("kaprekar-stale");
      fill(figures, view && markup(view.figures));
      words.say(reason, "bad");
      announce(charts.firstElementChild?.textContent ?? "");
    }

    const set = setter(page, state, show);
    const controls = row(
      counter(t("page-kaprekar-width"), { value: state.width, min: 1, max: MOST_WIDTH }, (width) =>
        set({ width }),
      ),
      baseCounter(state.base, (base) => set({ base })),
    );
    const details = el("details", {}, el("summary", {}, t("page-kaprekar-figures")), figures);
    const files = downloads(page, "census", () => state, ["svg", "csv", "json"]);
    page.root.append(
      el("div", { class: "stage kaprekar-sheet" }, controls, words.element, charts, details, files),
    );
    await show();
  },
};
