// The recurrence and its proof, with the figures of the chosen puzzle.

import { caption, workbench } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { explained, setting } from "./setting.js";

/** @type {import("../core/page.js").Page} */
export const method = {
  id: "method",
  async mount(page) {
    const [text, words] = [el("div", { class: "prose hanoi-method" }), caption()];
    const show = async () => {
      words.element.hidden = await explained(words, async () => {
        const view = await page.ask("hanoi explain", puzzle.args(), { lane: "method" });
        fill(text, markup(view.html));
      });
      text.hidden = !words.element.hidden;
    };
    const puzzle = setting(page, show);
    page.onStep = (direction) => {
      const headings = [...text.querySelectorAll("h2, h3")];
      const top = (/** @type {Element} */ heading) => heading.getBoundingClientRect().top;
      const next =
        direction > 0
          ? headings.find((it) => top(it) > 8)
          : headings.findLast((it) => top(it) < -8);
      next?.scrollIntoView();
    };
    page.root.append(workbench([text, words.element], [puzzle.discs, puzzle.more]));
    await show();
  },
};
