// "Your turn": the page asks where the next number goes.

import { board, cellName } from "../../core/board.js";
import { button, caption, enable, row } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { t } from "../../core/words.js";

/**
 * @param {import("../../core/page.js").PageContext} page
 * @param {import("./build.js").Lesson} lesson
 * @param {AbortSignal} replaced Aborted when another lesson takes the stage.
 * @returns {import("./build.js").Mode}
 */
export function yourTurn(page, lesson, replaced) {
  /** @type {any} */
  let view;
  /** @type {HTMLButtonElement[][]} */
  let cells = [];
  const picture = el("div");
  const sheet = el("div", { class: "build-sheet" }, picture);
  const prompt = el("p", { class: "build-prompt", role: "status" });
  const progress = el("progress", { "aria-label": t("page-build-progress") });
  const words = caption();

  /** @param {() => unknown} action */
  const inTurn = (action) => page.inTurn(() => view && !replaced.aborted && action());
  const giveHint = () => view.question && words.say(markup(view.question.hint), "accent");
  const reveal = () => view.question && go(view.at + 1, view.question.reason);
  const hint = button(t("page-hint"), () => inTurn(giveHint), { icon: "hint" });
  const show = button(t("page-build-show"), () => inTurn(reveal));
  const restart = button(t("page-restart"), () => inTurn(() => go(0)), { icon: "restart" });
  page.onStep = (direction) => inTurn(direction > 0 ? reveal : () => go(Math.max(0, view.at - 1)));

  /**
   * @param {number} at
   * @param {string} [reason] Why the last number went where it did.
   * @param {boolean} [found] Whether the player found it.
   */
  async function go(at, reason, found = false) {
    view = await lesson.view(at, true);
    if (cells.length === 0) layBoard();
    fill(picture, markup(view.picture));
    fill(prompt, view.question ? markup(view.question.prompt) : t("page-build-done"));
    sheet.classList.toggle("build-won", !view.question);
    progress.max = view.count || 1;
    progress.value = view.count ? view.at : 1;
    for (const control of [hint, show]) enable(control, Boolean(view.question));
    cells.forEach((line, r) =>
      line.forEach((cell, c) => {
        const content = view.rows[r][c] ?? t("page-build-empty");
        cell.setAttribute("aria-label", `${cellName(r, c)}, ${content}`);
        cell.classList.remove("build-wrong");
      }),
    );
    if (view.verdict) words.say(markup(view.verdict.text), view.verdict.magic ? "good" : "accent");
    else words.say(markup(reason ?? view.sentence), found ? "good" : "plain");
  }

  /**
   * @param {number} r
   * @param {number} c
   */
  function guess(r, c) {
    if (!view.question) return;
    const { answer, reason, hint } = view.question;
    if (answer[0] === r && answer[1] === c) return go(view.at + 1, reason, true);
    cells[r][c].classList.add("build-wrong");
    words.say(
      el("span", {}, el("strong", {}, t("page-build-not-there")), " ", markup(hint)),
      "bad",
    );
  }

  /** Clear buttons over the picture's cells. One of them is a tab stop; arrows reach the others. */
  function layBoard() {
    const order = view.rows.length;
    const laid = board(order, t("page-build-board"), (r, c) =>
      el("button", {
        type: "button",
        tabindex: r + c === 0 ? 0 : -1,
        onclick: () => inTurn(() => guess(r, c)),
        onfocus: () => cells.flat().forEach((it) => (it.tabIndex = it === cells[r][c] ? 0 : -1)),
      }),
    );
    cells = laid.cells;
    const [left, top, width, height] = view.board;
    for (const [name, value] of Object.entries({ left, top, width, height, order })) {
      sheet.style.setProperty(`--${name}`, String(value));
    }
    sheet.append(laid.element);
    scroller.scrollLeft = (scroller.scrollWidth - scroller.clientWidth) / 2;
  }

  const scroller = el("div", { class: "build-scroller" }, sheet);
  return {
    element: el("div", {}, prompt, scroller, words.element, row(progress, hint, show, restart)),
    start: go,
  };
}
