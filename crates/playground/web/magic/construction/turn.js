// "Your turn": the page asks where the next number goes.

import { board, cellName } from "../../core/board.js";
import { button, enable, row } from "../../core/controls.js";
import { classed, el, markup, refill, set } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @typedef {import("./views.js").LessonView} View */

/**
 * @template {import("../../core/link.js").State & { step: number }} S
 * @param {import("../../core/session.js").Session<S>} page
 * @param {ReturnType<typeof import("../../core/controls.js").caption>} words
 */
export function yourTurn(page, words) {
  /** @type {View} */
  let view;
  /** The cell just found, where a second click is no new guess. */
  let found = -1;
  const prompt = el("p", { class: "build-prompt", role: "status" });
  const progress = el("progress", { "aria-label": t("page-build-progress") });
  const go = (/** @type {number} */ step) => page.change(/** @type {Partial<S>} */ ({ step }));
  /** @type {(title: string, html: string) => HTMLElement} */
  const titled = (title, html) => el("span", {}, el("strong", {}, title), " ", markup(html));

  /** @param {number} at */
  async function guess(at) {
    const { question, rows } = view;
    if (!question || at === found) return;
    if (at !== question.answer[0] * rows.length + question.answer[1]) {
      cells()[at].classList.add("build-wrong");
      return words.say(titled(t("page-build-not-there"), question.hint), "bad");
    }
    await go(view.at + 1);
    found = at;
    if (view.question) words.say(titled(t("page-build-right"), view.sentence), "good");
  }

  async function reveal() {
    const { question } = view;
    if (!question) return false;
    await go(view.at + 1);
    if (view.question)
      words.say(titled(t("page-build-placed"), `${question.reason} ${view.sentence}`));
  }

  /** @type {() => HTMLElement[]} */
  const cells = () => grid.cells(view.rows.length);
  // Clear buttons over the picture's cells. One of them is a tab stop; arrows reach the others.
  const grid = board(t("page-build-board"), (at) => {
    const onfocus = () => cells().forEach((cell, index) => (cell.tabIndex = index === at ? 0 : -1));
    const onclick = () => page.inTurn(() => guess(at));
    return el("button", { type: "button", tabindex: at === 0 ? 0 : -1, onclick, onfocus });
  });
  const giveHint = () => view.question && words.say(markup(view.question.hint), "accent");
  const hint = button(t("page-hint"), () => page.inTurn(giveHint), { icon: "hint" });
  const show = button(t("page-build-show"), () => page.inTurn(reveal));
  const restart = button(t("page-restart"), () => go(0), { icon: "restart", short: true });

  return {
    prompt,
    board: grid.element,
    controls: classed(row(progress, hint, show, restart), "result"),
    /** @param {1 | -1} direction */
    step: (direction) =>
      page.inTurn(() => (direction > 0 ? reveal() : view.at > 0 && go(view.at - 1))),
    /** @param {View} shown */
    show(shown) {
      [view, found] = [shown, -1];
      refill(prompt, view.question, () =>
        view.question ? markup(view.question.prompt) : t("page-build-done"),
      );
      set(progress, { max: view.count || 1, value: view.count ? view.at : 1 });
      for (const control of [hint, show]) enable(control, Boolean(view.question));
      const [order, contents] = [view.rows.length, view.rows.flat()];
      cells().forEach((cell, at) => {
        const label = `${cellName(at, order)}, ${contents[at] ?? t("page-build-empty")}`;
        set(cell, { "aria-label": label, class: null });
      });
    },
  };
}
