// Choose an order and a method, then watch the method work or take a turn at it.

import { button, caption, choices, counter, row, workbench } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { Refusal } from "../../core/engine.js";
import { copy, download } from "../../core/files.js";
import { t } from "../../core/words.js";
import { methodList } from "./methods.js";
import { yourTurn } from "./turn.js";
import { watch } from "./watch.js";

const LARGEST_ORDER = 32;

/**
 * What `watch` and `yourTurn` work with.
 * @typedef {object} Lesson
 * @property {(at: number, turn?: boolean) => Promise<any>} view Asks for one moment, and keeps it in the link.
 * @typedef {{ element: HTMLElement, start: (at: number) => Promise<unknown> }} Mode
 */

/** @type {import("../../core/page.js").Page} */
export const build = {
  id: "build",
  async mount(page) {
    const square = {
      order: page.link.integer("order", 1, LARGEST_ORDER, 5),
      method: page.link.text("method") || undefined,
      seed: page.link.text("seed") || undefined,
    };
    let mode = page.link.choice("mode", ["watch", "turn"]);

    const title = el("h2", { class: "build-title" });
    const rule = el("p", { class: "build-rule" });
    const stage = el("div", { class: "build-stage" });
    const methods = methodList((method) => change({ method, seed: undefined }));
    const draw = () => String(crypto.getRandomValues(new Uint16Array(1))[0]);
    const usual = button(t("page-build-usual"), () => change({ seed: undefined }));
    const another = button(t("page-build-another"), () => change({ seed: draw() }), {
      icon: "dice",
    });

    /** @type {Lesson} */
    const lesson = {
      async view(at, turn = false) {
        const view = await page.ask("magic lesson", { ...square, at, turn }, { lane: "lesson" });
        page.link.set({ step: view.at || undefined });
        fill(title, view.title);
        fill(rule, markup(view.rule));
        another.hidden = !view.choices;
        usual.hidden = !square.seed;
        return view;
      },
    };

    /** @param {string} format */
    const file = (format) => page.ask("magic build", square, { format });
    /** @param {string} format */
    const saver = (format) =>
      button(t("page-download", { format: format.toUpperCase() }), async () =>
        download(`${square.method}-${square.order}.${format}`, await file(format)),
      );
    const latex = button(t("page-copy-as", { format: "LaTeX" }), async () =>
      copy(await file("latex")),
    );
    const keep = el(
      "details",
      {},
      el("summary", {}, t("page-build-keep")),
      row(saver("svg"), saver("csv"), latex),
    );

    /** @type {AbortController | undefined} */
    let shown;

    /** @param {number} at */
    async function start(at) {
      shown?.abort();
      shown = new AbortController();
      const current = (mode === "turn" ? yourTurn : watch)(page, lesson, shown.signal);
      fill(stage, current.element);
      keep.hidden = false;
      await current.start(at);
    }

    /** Order 2 has a proof in place of a square. */
    async function explainRefusal() {
      const refusal = await lesson.view(0).catch((error) => error);
      if (!(refusal instanceof Refusal)) throw refusal;
      const words = caption();
      words.say(refusal.message, "accent");
      shown?.abort();
      page.onStep = null;
      fill(title, t("page-build-none"));
      fill(rule);
      fill(stage, words.element);
      keep.hidden = another.hidden = usual.hidden = true;
    }

    /** @param {Partial<typeof square>} changes */
    async function change(changes) {
      shown?.abort();
      Object.assign(square, changes);
      const listed = await page.ask("magic methods", { order: square.order }, { lane: "lesson" });
      const fits = (/** @type {any} */ it) => it.applies && it.name === square.method;
      if (!listed.methods.some(fits)) square.method = listed.usual ?? undefined;
      page.link.set({ ...square, mode, step: undefined }, { push: true });
      await show(listed, 0);
    }

    /**
     * @param {any} listed
     * @param {number} at
     */
    function show(listed, at) {
      methods.show(listed.methods, square.method);
      return listed.usual ? start(at) : explainRefusal();
    }

    const range = { value: square.order, min: 1, max: LARGEST_ORDER };
    /** @type {[typeof mode, string][]} */
    const modes = [
      ["watch", t("page-build-watch")],
      ["turn", t("page-build-turn")],
    ];
    const panel = [
      counter(t("page-order"), range, (order) => change({ order, seed: undefined })),
      choices(t("page-build-mode"), modes, mode, (chosen) => ((mode = chosen), change({}))),
      methods.fitting,
      row(another, usual),
      el("div", {}, methods.others, keep),
    ];
    const bench = workbench([el("div", { class: "build-lesson" }, title, stage, rule)], panel);
    bench.classList.add("build");
    page.root.append(bench);

    const at = page.link.integer("step", 0, 1e6, 0);
    const listed = await page.ask("magic methods", { order: square.order });
    square.method ??= listed.usual ?? undefined;
    await show(listed, at);
  },
};
