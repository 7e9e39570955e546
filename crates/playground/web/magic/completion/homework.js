// Homework: copy a square, try it, and ask for a hint, a check or the worked solution.

import { button, caption, choices, enable, row, workbench } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { Refusal } from "../../core/engine.js";
import { t } from "../../core/words.js";
import { sheet } from "./sheet.js";
import { reminder, starters, statement } from "./statement.js";
import { ORDERS, cellsOf, linkState, readWork, request, revealed } from "./work.js";

/**
 * @typedef {import("./work.js").Work} Work
 * @typedef {import("./work.js").View} View
 */

/** @param {import("./work.js").Step} step */
const worked = ({ reason, calculation, conclusion }) =>
  el(
    "span",
    {},
    markup(reason),
    calculation && el("span", { class: "homework-calculation" }, markup(calculation)),
    conclusion && el("small", {}, markup(conclusion)),
  );

class Homework {
  /** @type {View | null} Present while the pupil answers. */
  view = null;
  /** Whether an entry has changed since the view was made. */
  stale = false;
  words = caption();
  desk = el("div", { class: "homework-desk", onpaste: this.paste.bind(this) });
  stated = el("p", { class: "homework-stated" });
  form = el("div");
  log = el("div", { class: "homework-log prose" });

  /** @param {import("../../core/page.js").PageContext} page */
  constructor(page) {
    this.page = page;
    this.work = readWork(page.link);
    this.sheet = sheet(this.work, null, () => {});
    this.phase = choices(
      t("page-homework-phase"),
      [
        ["exercise", t("page-homework-phase-exercise")],
        ["answer", t("page-homework-phase-answer")],
      ],
      /** @type {string} */ ("exercise"),
      (phase) => (phase === "answer" ? this.act(() => this.show()) : this.restate()),
    );
    const back = () => this.step(-1);
    this.back = button(t("page-previous"), back, { icon: "previous", iconOnly: true });
    this.hint = button(t("page-hint"), () => this.step(1), { icon: "hint", primary: true });
    const check = () => this.act((view) => this.check(view));
    const solve = () => this.act((view) => this.reveal(view.steps.length + 1));
    const actions = row(
      this.back,
      this.hint,
      button(t("page-homework-check"), check, { icon: "check" }),
      button(t("page-homework-solution"), solve, { icon: "last" }),
    );
    const others = starters(this.work, (changes) => this.begin(changes));
    const stage = [this.phase, this.stated, this.desk, this.words.element, actions];
    page.root.append(workbench(stage, [this.form, this.log, others]));
    page.root.classList.add("homework");
    this.phase.classList.add("homework-phase", "no-print");
    this.phase.querySelector("legend")?.classList.add("unseen");
    page.onStep = (direction) => this.step(direction);
  }

  /**
   * Turns to another exercise; what `changes` leaves out is cleared.
   * @param {Partial<Work>} changes
   */
  begin(changes) {
    const order = changes.order ?? this.work.order;
    const empty = { givens: cellsOf(order), entries: cellsOf(order), sum: "", values: "" };
    Object.assign(this.work, empty, { operation: "add", answering: false, shown: 0 }, changes);
    this.page.link.set(linkState(this.work), { push: true });
    this.restate();
  }

  /** Goes back to typing the exercise. */
  restate() {
    this.view = null;
    Object.assign(this.work, { answering: false, shown: 0 });
    const edited = () => (this.lay(), this.show());
    fill(this.form, statement(this.work, edited));
    edited();
  }

  /** Makes the grid anew, for another order or phase. */
  lay() {
    this.sheet = sheet(this.work, this.view, () => {
      this.stale = true;
      this.show();
    });
    fill(this.desk, this.sheet.element);
  }

  /** @param {ClipboardEvent} event A whole grid, pasted in any cell, takes the exercise's place. */
  async paste(event) {
    const file = event.clipboardData?.getData("text") ?? "";
    if (this.view || !/[\t\n;]/.test(file.trim())) return;
    event.preventDefault();
    /** @type {(import("./work.js").Written | null)[]} */
    const cells = await this.page.ask("magic homework-paste", { file });
    const order = Math.sqrt(cells.length);
    if (order < ORDERS.min || order > ORDERS.max) {
      throw new Refusal(t("page-homework-too-large", { least: ORDERS.min, most: ORDERS.max }));
    }
    const { sum, values, operation } = this.work;
    this.begin({ order, givens: cells.map((cell) => cell?.typed ?? ""), sum, values, operation });
  }

  /**
   * Runs an action once the view is up to date, or says why there is no view.
   * @param {(view: View) => unknown} action
   */
  act(action) {
    return this.page.inTurn(async () => {
      try {
        const view = this.view && !this.stale ? this.view : await this.read();
        if (view.unreadable) return this.remark(view.unreadable);
        const entering = !this.view;
        this.view = view;
        this.work.answering = true;
        if (entering) this.lay();
        await action(view);
      } catch (error) {
        this.show();
        if (!(error instanceof Refusal)) throw error;
        this.words.say(error.message, "bad");
      }
    });
  }

  /** @returns {Promise<View>} */
  async read() {
    const { work, view: before } = this;
    this.stale = false;
    const view = await this.ask(work.entries);
    /** @param {View} any */
    const told = (any) =>
      any.steps.slice(0, work.shown).map((step) => step.reason + step.calculation);
    if (!before || view.unreadable || told(before).join() === told(view).join()) return view;
    // The pupil's own choice has changed the way on: the hints so far become entries.
    Object.assign(work, { entries: this.filled(before), shown: 0 });
    return this.ask(work.entries);
  }

  /**
   * @param {string[]} entries
   * @returns {Promise<View>}
   */
  ask(entries) {
    const answer = this.page.ask("magic homework", request({ ...this.work, entries }));
    return answer.catch((error) => {
      this.stale = true;
      throw error;
    });
  }

  /** @param {View} view */
  filled(view) {
    const written = revealed(view, this.work.shown);
    return this.work.entries.map((entry, index) => written.get(index)?.typed ?? entry);
  }

  /** @param {View} view */
  async check(view) {
    this.remark((this.work.shown > 0 ? await this.ask(this.filled(view)) : view).mark);
  }

  /** @param {1 | -1} direction Steps that the pupil has found alone are passed over. */
  step(direction) {
    if (direction < 0 && this.work.shown === 0) return;
    return this.act((view) => {
      let shown = this.work.shown + direction;
      while (view.steps[shown - 1]?.done) shown += direction;
      this.reveal(shown);
    });
  }

  /** @param {number} shown */
  reveal(shown) {
    this.work.shown = Math.min(shown, (this.view?.steps.length ?? 0) + 1);
    this.show();
  }

  /** @param {import("./work.js").Remark} remark */
  remark({ html, cell, won = false }) {
    this.show();
    this.sheet.paint(this.view, cell === null ? [] : [cell]);
    this.desk.classList.toggle("homework-won", won);
    fill(this.words.element, markup(html));
    if (cell !== null) this.sheet.focus(cell);
  }

  /** Brings everything in line with the work. */
  show() {
    const { view, work } = this;
    const step = view?.steps[work.shown - 1];
    const ended = view !== null && work.shown > view.steps.length;
    this.page.link.set(linkState(work));
    this.sheet.paint(view, ended ? view.faulty : []);
    if (ended) fill(this.words.element, markup(view.verdict));
    else if (step) this.words.say(worked(step));
    else if (view) this.words.say(t("page-homework-fill"));
    else
      this.words.say(
        el("span", {}, t("page-homework-copy"), el("small", {}, t("page-homework-spelling"))),
      );

    this.stated.textContent = view ? reminder(work) : "";
    this.desk.classList.remove("homework-won");
    this.form.hidden = view !== null;
    this.phase.querySelectorAll("input")[view ? 1 : 0].checked = true;
    this.hint.lastChild?.replaceWith(work.shown ? t("page-homework-next-hint") : t("page-hint"));
    enable(this.hint, !ended);
    enable(this.back, work.shown > 0);
    this.log.hidden = !view;
    const steps = view?.steps.slice(0, work.shown) ?? [];
    const items = steps.map((told) =>
      el("li", { "aria-current": told === step && "step" }, worked(told)),
    );
    const list = items.length ? el("ol", {}, items) : el("p", {}, t("page-homework-no-steps"));
    fill(this.log, el("h2", {}, t("page-homework-steps")), markup(view?.preamble ?? ""), list);
  }
}

/** @type {import("../../core/page.js").Page} */
export const homework = {
  id: "homework",
  async mount(page) {
    const desk = new Homework(page);
    const { answering, shown } = desk.work;
    desk.restate();
    if (answering) await desk.act(() => desk.reveal(shown));
  },
};
