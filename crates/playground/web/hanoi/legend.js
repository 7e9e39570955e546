// The 64 discs of the legend, at any move.

import { button, caption, field, row, textInput, workbench } from "../core/controls.js";
import { el, markup } from "../core/dom.js";
import { t } from "../core/words.js";
import { explained } from "./setting.js";
import { Towers } from "./towers.js";

const DISCS = 64;
/** The notches of the slider. An odd number of them lands on positions that look like any other. */
const NOTCHES = 9973n;

/** @type {import("../core/page.js").Page} */
export const legend = {
  id: "legend",
  async mount(page) {
    const [towers, words] = [new Towers(), caption()];
    let [number, count] = [1n, 1n];

    /** @param {string} typed */
    const show = async (typed) => {
      page.link.set({ move: typed });
      const found = await explained(words, async () => {
        const view = await page.ask("hanoi at", { start: DISCS, move: typed }, { lane: "legend" });
        [number, count] = [BigInt(view.number), BigInt(view.count)];
        if (towers.pegs.length) towers.show(view.stacks, 400);
        else towers.build(view.stacks);
        towers.point(view.move);
        slider.value = String((number * NOTCHES + count / 2n) / count);
        slider.setAttribute("aria-valuetext", view.number);
        words.say(
          el(
            "div",
            {},
            markup(view.sentence),
            el("p", { class: "hanoi-aside" }, markup(view.time)),
          ),
        );
      });
      input.setAttribute("aria-invalid", String(!found));
    };
    /** @param {string} typed */
    const jump = (typed) => show((input.value = typed));
    /** @param {bigint} wanted */
    const go = (wanted) => {
      number = wanted < 1n ? 1n : wanted > count ? count : wanted;
      return jump(String(number));
    };

    const input = textInput(page.link.text("move", "10^18"), show);
    const oninput = () => go((count * BigInt(slider.value)) / NOTCHES);
    const slider = el("input", {
      type: "range",
      min: 0,
      max: NOTCHES,
      "aria-label": t("page-hanoi-number"),
      oninput,
    });
    page.onStep = (direction) => go(number + BigInt(direction));
    const track = el(
      "div",
      { class: "player-track hanoi-eons" },
      button(t("page-previous"), () => go(number - 1n), { icon: "previous", iconOnly: true }),
      slider,
      button(t("page-next"), () => go(number + 1n), { icon: "next", iconOnly: true }),
    );
    const landmarks = row(
      button(t("page-hanoi-first-move"), () => jump("1")),
      button(t("page-hanoi-halfway"), () => jump("2^63")),
      button(t("page-hanoi-last-move"), () => jump("2^64-1")),
    );
    towers.element.classList.add("legend");
    const panel = [
      el("p", {}, t("page-hanoi-story")),
      field(t("page-hanoi-number"), input, t("page-hanoi-number-help")),
      landmarks,
    ];
    page.root.append(workbench([towers.element, words.element, track], panel));
    await show(input.value);
  },
};
