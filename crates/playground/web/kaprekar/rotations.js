// A Kaprekar number's digits on a wheel: each turn gives back another turn.

import { button, caption, counter, row, workbench } from "../core/controls.js";
import { el, fill, markup, svg } from "../core/dom.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";
import {
  MOST_BASE,
  attempt,
  baseCounter,
  dressEntry,
  examples,
  numberField,
  setter,
  settings,
} from "./parts.js";

const MOST_POWER = 99;
const RADIUS = 100;

/**
 * @typedef {{ title: string, lines: string[], outcome: string, landing: number }} Turn
 * @typedef {{ digits: string[], turns: Turn[], html: string }} Rotations
 */

/**
 * The number is read clockwise from the pointer at the top.
 * @param {string[]} digits
 */
function wheel(digits) {
  const size = Math.min(30, (2.7 * RADIUS) / digits.length);
  const beads = digits.map((digit, place) => {
    const text = svg(
      "text",
      { y: (0.42 * size) / digit.length, "font-size": (1.2 * size) / digit.length },
      digit,
    );
    const bead = svg("g", { class: "kaprekar-bead" }, svg("circle", { r: size }), text);
    bead.style.setProperty("--place", String(place));
    return bead;
  });
  const picture = svg(
    "svg",
    { class: "kaprekar-wheel", viewBox: "-140 -158 280 298", "aria-hidden": "true" },
    svg("circle", { class: "kaprekar-rim", r: RADIUS }),
    svg("path", { class: "kaprekar-pointer", d: "M-11 -154H11L0 -136Z" }),
    svg("path", { class: "kaprekar-reading", d: "M0 -46A46 46 0 1 1 -46 0m-8 11l8 -11l10 9" }),
    beads,
  );
  picture.style.setProperty("--count", String(digits.length));
  return picture;
}

/** @type {import("../core/page.js").Page} */
export const rotations = {
  id: "rotations",
  async mount(page) {
    const state = {
      number: page.link.text("number", "297"),
      base: page.link.integer("base", 2, MOST_BASE, 10),
      power: page.link.integer("power", 2, MOST_POWER, 2),
    };
    const [scene, rule, words] = [
      el("div"),
      el("div", { class: "prose kaprekar-remarks" }),
      caption(),
    ];
    /** @type {Turn[]} */
    let turns = [];
    // Not reduced to one round, so that the wheel keeps turning the same way.
    let turned = page.link.integer("turn", 0, 100, 0);

    /** @param {number} places */
    function turn(places) {
      if (turns.length === 0) return;
      turned += places;
      const index = ((turned % turns.length) + turns.length) % turns.length;
      const { title, lines, outcome, landing } = turns[index];
      page.link.set({ turn: index || null });
      scene.style.setProperty("--turned", String(turned));
      scene
        .querySelectorAll("g")
        .forEach((bead, place) => bead.classList.toggle("kaprekar-landing", place === landing));
      const sums = lines.map((line) => el("p", {}, markup(line)));
      const result = el("p", { class: "note note-good" }, markup(outcome));
      words.say(
        el("div", { class: "kaprekar-turn" }, el("p", { class: "lead" }, title), sums, result),
      );
    }

    async function show() {
      /** @type {{ view?: Rotations, reason?: string }} */
      const { view, reason } = await attempt(page, "rotations", state);
      turns = view?.turns ?? [];
      dressEntry(entry.input, state.base, !view);
      fill(scene, view && turns.length > 0 && wheel(view.digits));
      fill(rule, view && turns.length > 0 && markup(view.html));
      if (turns.length === 0) words.say(view ? markup(view.html) : reason, view ? "plain" : "bad");
      turn(0);
    }

    const set = setter(page, state, () => ((turned = 0), show()));
    const entry = numberField(state.number, (number) => set({ number }));
    page.onStep = turn;
    const keys = row(
      button(t("page-kaprekar-turn-back"), () => turn(-1), { icon: "previous", iconOnly: true }),
      button(t("page-kaprekar-turn"), () => turn(1), { icon: "redo", primary: true }),
    );
    const more = settings(
      counter(t("page-kaprekar-power"), { value: state.power, min: 2, max: MOST_POWER }, (power) =>
        set({ power }),
      ),
      baseCounter(state.base, (base) => set({ base })),
    );
    more.open = state.base !== 10 || state.power !== 2;
    page.root.append(
      workbench(
        [
          row(entry.element),
          el("div", { class: "kaprekar-wheelhouse" }, scene, words.element),
          keys,
        ],
        [
          examples(["703", "4879", "142857"], (number) => href("kaprekar/rotations", { number })),
          more,
          rule,
        ],
      ),
    );
    await show();
  },
};
