// Kaprekar numbers: test one and see its square split, or pick one from the list.

import { caption, choices, counter, field, row, textInput, workbench } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";
import {
  MOST_BASE,
  attempt,
  baseCounter,
  downloads,
  dressEntry,
  numberField,
  setter,
  settings,
} from "./parts.js";

const MOST_POWER = 99;

/**
 * The blocks of a power, which draw apart, and their sum.
 * @param {{ power: string, blocks: string[] | null, sum: string, kaprekar: boolean }} view
 */
function split({ power, blocks, sum, kaprekar }) {
  const terms = (blocks ?? ["…"]).flatMap((block, index) => [
    index > 0 && el("span", { class: "kaprekar-plus" }, "+"),
    el("span", { class: "kaprekar-block" }, block),
  ]);
  const total = el(
    "span",
    { class: `kaprekar-total${kaprekar ? " kaprekar-right" : ""}` },
    `= ${sum}`,
  );
  return [
    el("p", { class: "kaprekar-power" }, markup(power)),
    el("p", { class: "kaprekar-blocks" }, terms, total),
  ];
}

/** @type {import("../core/page.js").Page} */
export const numbers = {
  id: "numbers",
  async mount(page) {
    const state = {
      number: page.link.text("number", "297"),
      below: page.link.text("below", "10000"),
      base: page.link.integer("base", 2, MOST_BASE, 10),
      power: page.link.integer("power", 2, MOST_POWER, 2),
      definition: page.link.choice("definition", ["any-split", "own-width"]),
    };
    const [scene, verdict, count] = [el("div", { class: "kaprekar-split" }), caption(), caption()];
    const list = el("div", { class: "kaprekar-list" });
    const turn = el("a", { class: "button" }, t("page-kaprekar-see-rotations"));
    // The engine picks the definition for a power that has only one.
    const shared = () => ({
      base: state.base,
      power: state.power,
      definition: state.power === 2 ? state.definition : null,
    });

    async function test() {
      const { view, reason } = await attempt(page, "test", { number: state.number, ...shared() });
      dressEntry(entry.input, state.base, !view);
      fill(scene, view && split(view)).classList.toggle("kaprekar-long", view?.power.length > 45);
      verdict.say(
        view ? el("div", { class: "prose" }, markup(view.html)) : reason,
        view ? "plain" : "bad",
      );
      turn.href = href("kaprekar/rotations", { number: state.number, base: state.base });
      turn.classList.toggle("kaprekar-absent", !view?.kaprekar || state.power > 2);
    }

    async function enumerate() {
      list.classList.add("kaprekar-stale");
      const { view, reason } = await attempt(page, "numbers", { below: state.below, ...shared() });
      count.say(
        view ? el("div", { class: "prose" }, markup(view.html)) : reason,
        view ? "plain" : "bad",
      );
      const pick = (/** @type {{ number: string, label: string }} */ { number, label }) => {
        const onclick = () => {
          scene.scrollIntoView({ block: "nearest" });
          return setTest({ number: (entry.input.value = number) }, { push: true });
        };
        return el("button", { type: "button", class: "button", onclick }, label);
      };
      fill(list, view?.numbers.map(pick)).classList.remove("kaprekar-stale");
    }

    const both = () => {
      definitions.disabled = state.power > 2;
      return Promise.all([test(), enumerate()]);
    };
    const [setTest, setList, set] = [test, enumerate, both].map((show) =>
      setter(page, state, show),
    );
    const entry = numberField(state.number, (number) => setTest({ number }));
    const bound = textInput(state.below, (below) => setList({ below }), { maxlength: 200 });
    const definitions = choices(
      t("page-kaprekar-cut"),
      [
        ["any-split", t("page-kaprekar-any-split")],
        ["own-width", t("page-kaprekar-own-width")],
      ],
      state.definition,
      (definition) => set({ definition }),
    );
    const more = settings(
      definitions,
      counter(t("page-kaprekar-power"), { value: state.power, min: 2, max: MOST_POWER }, (power) =>
        set({ power }),
      ),
      baseCounter(state.base, (base) => set({ base })),
      downloads(page, "numbers", () => ({ below: state.below, ...shared() }), ["csv"]),
    );
    more.open = state.base !== 10 || state.power !== 2 || state.definition !== "any-split";
    page.root.append(
      workbench(
        [row(entry.element), scene, verdict.element, row(turn)],
        [
          field(t("page-kaprekar-below"), bound),
          el("div", { class: "kaprekar-count" }, count.element),
          list,
          more,
        ],
      ),
    );
    await both();
  },
};
