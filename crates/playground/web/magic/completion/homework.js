// Homework: copy a square, try it, and ask for a hint, a check or the worked solution.

import { button, caption, dock, enable, iconButton, workbench } from "../../core/controls.js";
import { div, el, fill, markup } from "../../core/dom.js";
import { Refusal, refusal } from "../../core/engine.js";
import { choices, keypadFor } from "../../core/fields.js";
import { cellsOf, gridEditor } from "../../core/grid.js";
import { definePage } from "../../core/session.js";
import { t } from "../../core/words.js";
import { FIELDS, ORDERS, UNANSWERED, packed, statement } from "./statement.js";

/**
 * @typedef {import("./statement.js").Work} Work
 * @typedef {import("./views.js").HomeworkView} View
 */

/** @param {import("./views.js").HomeworkStep} step */
const worked = ({ reason, calculation, conclusion, correction }) =>
  el(
    "span",
    { class: "homework-step" },
    correction && el("span", { class: "ink-bad" }, markup(correction)),
    el("span", {}, markup(reason)),
    calculation && el("span", { class: "homework-calculation" }, markup(calculation)),
    conclusion && el("small", {}, markup(conclusion)),
  );

/**
 * What the steps shown have written, by cell. A cell that the pupil has got right stays hers.
 * @param {View} view
 * @param {number} shown
 */
function hintsOf(view, shown) {
  const steps = view.steps.slice(0, shown).flatMap((step) => step.writes);
  const solution =
    shown > view.steps.length ? view.square.map((it, cell) => ({ ...it, cell })) : [];
  const writes = [...steps, ...solution].filter(({ cell }) => view.marks[cell] !== "right");
  return new Map(writes.map((write) => [write.cell, write]));
}

/**
 * Givens, the pupil's entries and what hints have written, each with its own look.
 * @param {Work} work
 * @param {View | null} view Absent while the exercise is being copied.
 * @returns {import("../../core/grid.js").Cell[]}
 */
function sheet({ order, givens, entries, shown }, view) {
  const copied = cellsOf(order, givens);
  if (!view) return copied.map((text) => ({ text, look: text.trim() && "given" }));
  const [hints, keypad] = [hintsOf(view, shown), keypadFor(view.square.map(({ typed }) => typed))];
  return cellsOf(order, entries).map((text, at) => {
    const [given, hint] = [view.givens[at]?.text, hints.get(at)?.text];
    if (!view.open[at]) {
      const text = /\p{L}/u.test(copied[at]) ? (hint ?? given) : given;
      return { text: text ?? "", locked: true, origin: t("page-homework-given"), look: "given" };
    }
    if (!hint) return { text, placeholder: given, keypad };
    return { text: hint, locked: true, origin: t("page-homework-hinted"), look: "homework-hinted" };
  });
}

/** @param {import("../../core/session.js").Session<Work>} page */
function mount(page) {
  /** @type {View | null} */
  let view = null;
  /** The entries that the view was made for. It waits while the pupil types. */
  let [judged, typing] = ["", false];
  const [words, form] = [caption(), statement(page)];
  const log = div("homework-log prose result projected");

  const grid = gridEditor(t("page-homework-grid"), {
    onType(at, text, merge) {
      const { order, givens, entries } = page.state;
      const cells = packed(Object.assign(cellsOf(order, view ? entries : givens), { [at]: text }));
      typing = true;
      const typed = view ? { entries: cells, checked: false } : { ...UNANSWERED, givens: cells };
      page.change(typed, { merge });
      typing = false;
    },
    async onPaste(file) {
      const { cells, notes } = await page.ask("magic draft-paste", { file });
      const order = Math.sqrt(cells.length);
      if (order < ORDERS.min || order > ORDERS.max) {
        throw new Refusal(t("page-homework-too-large", { least: ORDERS.min, most: ORDERS.max }));
      }
      await page.change({ ...UNANSWERED, order, givens: packed(cells) }, { landmark: true });
      if (notes) words.say(notes, "accent");
    },
  });

  /** @param {string} entries */
  const ask = (entries, extra = {}) => {
    const { order, givens, sum, values, operation } = page.state;
    const clues = { sum: sum.trim() || null, values: values.trim() || null, operation };
    const cells = { givens: cellsOf(order, givens), entries: cellsOf(order, entries) };
    return page.ask("magic homework", { ...cells, ...clues, ...extra });
  };
  /** @param {View} view Gives the entries, with its hints written in. */
  const withHints = (view) => {
    const { order, entries, shown } = page.state;
    const hints = hintsOf(view, shown);
    return packed(
      cellsOf(order, entries).map((entry, at) => (view.open[at] && hints.get(at)?.typed) || entry),
    );
  };

  /** @param {import("./views.js").HomeworkRemark} remark */
  function point({ html, cell }) {
    fill(words.element, markup(html));
    grid.blame(cell === null ? [] : [cell]);
  }

  /** @param {(view: View, shown: number) => Partial<Work> | false} next Given an up-to-date view. */
  const act = (next) =>
    page.inTurn(async () => {
      let { entries, shown } = page.state;
      let now = await ask(entries).catch(refusal);
      if (typeof now === "string") return words.say(now, "bad");
      if ("unreadable" in now) return point(now.unreadable);
      const told = (/** @type {View} */ { steps }) =>
        String(steps.slice(0, shown).map((step) => step.reason + step.calculation));
      if (view && shown <= view.steps.length && told(view) !== told(now)) {
        // The pupil's own choice has changed the way on: the hints so far become entries.
        [entries, shown] = [withHints(view), 0];
        now = /** @type {View} */ (await ask(entries));
      }
      const changes = next(now, shown);
      return (
        changes && page.change({ answering: true, checked: false, entries, shown, ...changes })
      );
    });
  /** @param {1 | -1} direction Steps that the pupil has found alone are passed over. */
  const step = (direction) =>
    act(({ steps }, from) => {
      let shown = from + direction;
      while (steps[shown - 1]?.done) shown += direction;
      return shown >= 0 && shown <= steps.length + 1 && { shown };
    });
  page.onStep = step;

  const back = iconButton(t("page-previous"), "previous", () => step(-1));
  const hint = button(t("page-hint"), () => step(1), { icon: "hint", primary: true });
  const mark = () => act(() => ({ checked: true }));
  const check = button(t("page-homework-check"), mark, { icon: "check" });
  const solve = () => act(({ steps }) => ({ shown: steps.length + 1 }));
  const solution = button(t("page-homework-solution"), solve, { icon: "last" });
  /** @type {[boolean, string][]} */
  const phases = [
    [false, t("page-homework-phase-exercise")],
    [true, t("page-homework-phase-answer")],
  ];
  const phase = choices(t("page-homework-phase"), phases, page.bind("answering"));
  phase.classList.add("homework-phase", "entry", "no-print");
  phase.querySelector("legend")?.classList.add("unseen");
  const desk = div("entry", grid.element);
  const actions = dock(words.element, back, hint, check, solution);
  const stage = [phase, form.reminder, form.clues, desk, actions];
  page.root.append(workbench(stage, [form.shape, log, form.others], "homework"));

  /** @param {Work} work */
  function lay(work) {
    grid.show(sheet(work, view));
    desk.classList.remove("homework-won");
    [form.clues.hidden, form.shape.hidden, log.hidden] = [!!view, !!view, !view];
    fill(hint.children[1], view && work.shown ? t("page-homework-next-hint") : t("page-hint"));
    enable(hint, !view || work.shown <= view.steps.length);
    enable(back, !!view && work.shown > 0);
  }

  return async (/** @type {Work} */ work) => {
    if (!typing) judged = work.entries;
    const reply = await (work.answering ? ask(judged) : null)?.catch((error) => {
      // Without a view, the exercise can still be read and mended.
      if (page.state === work) lay(((view = null), work));
      throw error;
    });
    view = reply && !("unreadable" in reply) ? reply : null;
    lay(work);
    if (reply && "unreadable" in reply) return point(reply.unreadable);
    const spelling = el("small", {}, t("page-homework-spelling"));
    if (!view)
      return words.say(el("span", { class: "homework-step" }, t("page-homework-copy"), spelling));

    const steps = view.steps.slice(0, work.shown);
    const [step, revealed] = [view.steps[work.shown - 1], work.shown > view.steps.length];
    const items = steps.map((told) =>
      el("li", { "aria-current": told === step && "step" }, worked(told)),
    );
    const list = items.length ? el("ol", {}, items) : el("p", {}, t("page-homework-no-steps"));
    fill(log, el("h2", {}, t("page-homework-steps")), markup(view.preamble), list);
    if (work.checked) {
      const { open } = view;
      const hinted = [...hintsOf(view, work.shown).keys()].filter((at) => open[at]);
      const { mark } = /** @type {View} */ (await ask(withHints(view), { hinted, revealed }));
      desk.classList.toggle("homework-won", mark.won);
      point(mark);
    } else if (revealed) {
      grid.paint(view.faulty, "back-bad");
      fill(words.element, markup(view.verdict));
    } else {
      grid.paint(step?.lit ?? [], "back-accent");
      grid.paint(step?.writes.map(({ cell }) => cell) ?? [], "homework-found");
      words.say(step ? worked(step) : t("page-homework-fill"));
    }
  };
}

export const homework = definePage("homework", FIELDS, mount, {
  check: (work) => (cellsOf(work.order, work.givens), cellsOf(work.order, work.entries), work),
});
