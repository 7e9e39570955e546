// Type a number, and watch the routine take it to its cycle.

import { button, caption, choices, field, row, select, workbench } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { href } from "../core/link.js";
import { player } from "../core/player.js";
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
import { path } from "./path.js";
import { PHASES, slate } from "./slate.js";

const WIDTHS = ["", ...Array.from({ length: 40 }, (_, index) => String(index + 1))];

/** @type {import("../core/page.js").Page} */
export const steps = {
  id: "steps",
  async mount(page) {
    const state = {
      number: page.link.text("number", "3524"),
      base: page.link.integer("base", 2, MOST_BASE, 10),
      width: page.link.choice("width", WIDTHS) || null,
      zeros: page.link.choice("zeros", ["keep", "drop"]),
    };
    const [board, words] = [slate(), caption()];
    const trail = el("div", { class: "kaprekar-trail" });
    const remarks = el("div", { class: "prose kaprekar-remarks" });
    /** @type {import("./path.js").Orbit | undefined} */
    let orbit;

    const film = player(page, draw, { pace: 1400 });

    /**
     * @param {number} frame
     * @param {number} milliseconds
     */
    function draw(frame, milliseconds) {
      if (!orbit) return;
      page.link.set({ step: frame || null });
      const index = Math.min(Math.floor(frame / PHASES), orbit.steps.length - 1);
      const [step, phase] = [orbit.steps[index], frame - index * PHASES];
      board.show(step, Math.min(phase, PHASES - 1), milliseconds);
      fill(trail, path(orbit, index + (phase >= PHASES - 1 ? 1 : 0)));
      fill(remarks, phase === PHASES && markup(orbit.remarks));
      const nines = step.nines && el("small", {}, t("page-kaprekar-nines", { sum: step.nines }));
      const sentences = [
        () => t(index ? "page-kaprekar-again" : "page-kaprekar-start", { number: step.number }),
        () => step.sorting,
        () => el("div", { class: "kaprekar-result" }, step.subtracting, nines),
        () => el("div", { class: "prose" }, markup(orbit?.conclusion ?? "")),
      ];
      words.say(sentences[phase]());
    }

    async function show(from = 0) {
      const { view, reason } = await attempt(page, "steps", state);
      orbit = view;
      dressEntry(entry.input, state.base, !view);
      if (!view) {
        board.clear();
        [trail, remarks].forEach((part) => fill(part));
        words.say(reason, "bad");
      }
      await film.load(view ? view.steps.length * PHASES : 0, from);
    }

    const set = setter(page, state, show);
    const entry = numberField(state.number, (number) => set({ number }));
    const start = async () => {
      await set({}, { push: true });
      if (orbit) film.element.querySelector("button.primary")?.dispatchEvent(new Event("click"));
    };
    entry.input.addEventListener(
      "keydown",
      (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && start(),
    );
    const widths = select(
      WIDTHS.map((width) => [width, width || t("page-kaprekar-as-typed")]),
      state.width ?? "",
      (width) => set({ width: width || null }),
    );
    const zeros = choices(
      t("page-kaprekar-zeros"),
      [
        ["keep", t("page-kaprekar-keep")],
        ["drop", t("page-kaprekar-drop")],
      ],
      state.zeros,
      (zeros) => set({ zeros }),
    );
    const more = settings(
      baseCounter(state.base, (base) => set({ base })),
      field(t("page-kaprekar-width"), widths),
      zeros,
    );
    more.open = state.base !== 10 || state.width !== null || state.zeros !== "keep";
    const go = button(t("page-kaprekar-go"), start, { primary: true });
    const desk = el("div", { class: "kaprekar-desk" }, row(entry.element, go), board.element);
    page.root.append(
      workbench(
        [desk, trail, words.element, film.element],
        [
          el("p", { class: "lead" }, t("page-kaprekar-steps-lead")),
          examples(["231", "2111", "42", "54321"], (number) => href("kaprekar/steps", { number })),
          more,
          remarks,
        ],
      ),
    );
    await show(page.link.integer("step", 0, 10_000, 0));
  },
};
