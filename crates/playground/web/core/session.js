// The layer between every page and the browser. It owns the page's state: its link, its saved
// copy and its history. After each change it draws the page, and until that has succeeded no
// result of an earlier state passes for a result of this one.

import { button, enable } from "./controls.js";
import { div, el, fill, set } from "./dom.js";
import { Cancelled, Refusal } from "./engine.js";
import { History } from "./history.js";
import { BrokenLink, decode, encode, href } from "./link.js";
import { explain, follow, toast } from "./notices.js";
import { recall, remember } from "./storage.js";
import { t } from "./words.js";

/** The names of all saved work start with this. */
export const WORK = "work/";
const MOST_CACHED = 12;

/**
 * @import { Args } from "./engine.js"
 * @import { Binding } from "./fields.js"
 * @import { Address, Fields, State } from "./link.js"
 * @import { Views } from "./views.js"
 */

/**
 * @template {State} S
 * @typedef {object} Options
 * @property {RegExp} [extra] The names of further fields, which are texts.
 * @property {(state: S) => S} [check] Completes a state that is read, or throws a `BrokenLink`.
 * @property {(linked: S, saved: S) => boolean} [resumes] Whether a link goes on from saved work.
 * @property {(linked: S) => { steps: S[], at: number }} [unfold] The history that a link holds.
 * @property {Shared<S>} [shared]
 */

/**
 * Fields that the tabs of a room pass on to each other.
 * @template {State} S
 * @typedef {object} Shared
 * @property {string[]} names
 * @property {(state: S) => Partial<S> | null} follow What else changes when they have changed in
 *   another tab, or `null` to keep this tab's work.
 * @property {boolean} [leads] If false, this tab's own values are not passed on.
 */

/**
 * @template {State} S
 * @typedef {object} Definition
 * @property {string} id Its part of the link. Its tab is the message `page-<room>-<id>`.
 * @property {Fields<S>} fields
 * @property {(page: Session<S>) => (state: S) => unknown} mount Builds the elements, and gives the
 *   function that draws a state.
 * @property {Options<S>} options
 */

/** @typedef {Definition<any>} Page */

/**
 * @template {Record<string, { fallback: State[string] }>} F
 * @typedef {Definition<{ [Name in keyof F]: F[Name]["fallback"] }>["mount"]} Mount
 */

/**
 * @template {State} S
 * @param {string} id
 * @param {Fields<S>} fields
 * @param {Definition<S>["mount"]} mount
 * @param {Options<NoInfer<S>>} options
 * @returns {Page}
 */
export const definePage = (id, fields, mount, options = {}) => ({ id, fields, mount, options });

/** @template {State} S */
export class Session {
  /** It is void, which hides its results, until it is first drawn and after any problem. */
  root = el("div", { class: "page", "data-void": true });
  /**
   * What a presenter's clicker does. It gives `false` at the end, which leads to the next tab.
   * @type {((direction: 1 | -1) => unknown) | null}
   */
  onStep = null;
  /** Undo and Redo. Unless the page places them, they follow its settings. */
  undoButtons = [
    button(t("page-undo"), () => this.travel(-1), { icon: "undo", short: true }),
    button(t("page-redo"), () => this.travel(1), { icon: "redo", short: true }),
  ];
  #problem = el("div", { class: "problem", role: "alert" });
  #definition;
  #path;
  #address;
  #history;
  /** A link that is only looked at leaves the device's saved work as it is. */
  #lasting = true;
  /** @type {((state: S) => unknown)[]} */
  #watchers = [];
  /** @type {((state: S) => unknown) | undefined} */
  #draw;
  /** Aborted when the state changes. */
  #moment = new AbortController();
  /**
   * Recent questions, the latest last. One that is still under way has the signal that cancels it.
   * @type {Map<string, { answer: Promise<unknown>, signal?: AbortSignal }>}
   */
  #cache = new Map();
  #drawn = Promise.resolve();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Definition<S>} definition
   * @param {{ path: string, query: string, address: Address }} place
   * @param {AbortSignal} signal Aborted when the page is left.
   */
  constructor(definition, { path, query, address }, signal) {
    this.#definition = definition;
    this.#path = path;
    this.#address = address;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#moment.abort());
    this.#history = new History(recall(WORK + path));
    if (!this.#readable(this.#history.present)) this.#history = new History(null);
    const { present, address: reloaded } = this.#history;
    /** Never changed in place: each change makes another. */
    this.state = this.#read(present ?? "");
    if (query && query !== reloaded) this.#openLink(this.#read(query));
    else this.#resume(!query);
  }

  /** Builds the page, and draws it for the first time. */
  async start() {
    this.#draw = this.#definition.mount(this);
    const [stage, panel, dock] = [".stage", ".workbench > .panel", ".stage > .dock"].map((part) =>
      this.root.querySelector(part),
    );
    stage?.insertBefore(this.#problem, dock);
    if (!this.root.contains(this.undoButtons[0])) {
      (panel ?? stage)?.append(div("row entry history", this.undoButtons));
    }
    await this.#publish(false);
    if (this.root.dataset.status !== "refused") return;
    // A link may be refused for a field that no control shows.
    this.#problem.append(button(t("page-restart"), () => this.reset(), { icon: "restart" }));
  }

  /**
   * A step that can be undone.
   * @param {Partial<S>} changes
   * @param {{ landmark?: boolean, merge?: boolean }} how A landmark, such as another puzzle, is also
   *   undone by Back. To merge is to go on with the last step, as typing does.
   */
  change(changes, { landmark = false, merge = false } = {}) {
    this.#lasting = true;
    this.#set({ ...this.state, ...changes }, landmark, merge);
    return this.#publish(landmark);
  }

  /** @param {Partial<S>} changes They destroy nothing, as a player's step: kept, but not undone. */
  adjust(changes) {
    return this.change(changes, { merge: true });
  }

  /** @param {Partial<S>} changes Another piece of work: all else goes back to its default. */
  reset(changes = {}) {
    return this.change({ ...this.#read(""), ...changes }, { landmark: true });
  }

  /** @param {1 | -1} direction Redo, or undo. */
  travel(direction) {
    const history = this.#history;
    const wanted = history.steps[history.at + direction]?.query;
    if (!this.#readable(wanted)) return this.#drawn;
    history.at += direction;
    this.#lasting = true;
    this.#set(this.#read(wanted ?? ""), false, true);
    return this.#publish(false);
  }

  /** @param {(state: S) => unknown} show Called at once with each state, with no engine to wait for. */
  watch(show) {
    this.#watchers.push(show);
  }

  /**
   * Ties a control to one field.
   * @template {keyof S} Name
   * @param {Name} name
   * @param {Partial<S>} reset What a change of it also sets.
   * @param {{ landmark?: boolean }} how
   */
  bind(name, reset = {}, how = {}) {
    return this.derive(
      (state) => state[name],
      (value, merge) => this.change({ ...reset, [name]: value }, { ...how, merge }),
    );
  }

  /** @type {<T>(read: (state: S) => T, set: Binding<T>["set"]) => Binding<T>} Or to any value. */
  derive(read, set) {
    return { watch: (show) => this.watch((state) => show(read(state))), set };
  }

  /**
   * Asks the engine for a view. A change of state cancels the question, and a recent answer is
   * given again at once, so drawing may ask for all that it needs each time.
   * @template {keyof Views} Asked
   * @param {Asked} command
   * @param {Args} args
   * @returns {Promise<Views[Asked]>}
   */
  async ask(command, args = {}) {
    const [key, { signal }] = [JSON.stringify([command, args]), this.#moment];
    let entry = this.#cache.get(key);
    if (!entry || entry.signal?.aborted) {
      entry = { answer: follow({ command, args }, signal), signal };
    }
    this.#cache.delete(key);
    this.#cache.set(key, entry);
    if (this.#cache.size > MOST_CACHED) this.#cache.delete([...this.#cache.keys()][0]);
    const view = await entry.answer.catch((error) => {
      if (this.#cache.get(key) === entry) this.#cache.delete(key);
      throw error;
    });
    delete entry.signal;
    if (signal.aborted) throw new Cancelled();
    return /** @type {Views[Asked]} */ (view);
  }

  /**
   * The text of a command's result in one of its formats.
   * @param {string} command
   * @param {Args} args
   * @param {string} format
   */
  async file(command, args, format) {
    return String(await follow({ command, args, format }, this.signal));
  }

  /**
   * Runs actions one after another, each on a page that is drawn, so that quick moves are never
   * lost or mixed. While the page shows a problem, they are dropped.
   * @param {() => unknown} action
   */
  inTurn(action) {
    const done = this.#queue.then(async () => {
      while (this.root.dataset.status === "busy" && !this.signal.aborted) await this.#drawn;
      return this.root.dataset.status === "ready" ? action() : undefined;
    });
    this.#queue = done.catch(() => {});
    // A fresh promise, so that a failure that nobody awaits is still reported.
    return done.then((result) => result);
  }

  /** Draws the state again. */
  redraw() {
    if (this.signal.aborted) return this.#drawn;
    this.#moment.abort();
    const { signal } = (this.#moment = new AbortController());
    this.root.dataset.status = "busy";
    return (this.#drawn = this.#drawUntil(signal));
  }

  /** @param {AbortSignal} signal */
  async #drawUntil(signal) {
    try {
      await this.#draw?.(this.state);
      if (signal.aborted) return;
      set(this.root, { "data-status": "ready", "data-void": false });
      fill(this.#problem);
    } catch (error) {
      if (!signal.aborted) this.#report(error);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    this.#moment.abort();
    this.#moment = new AbortController();
    const refused = error instanceof Refusal || error instanceof BrokenLink;
    set(this.root, { "data-status": refused ? "refused" : "failed", "data-void": true });
    const retry = button(t("page-retry"), () => this.redraw(), { icon: "restart", primary: true });
    const tone = error instanceof Cancelled ? "plain" : "bad";
    fill(this.#problem, el("p", { class: `note note-${tone}` }, explain(error)), !refused && retry);
  }

  /** @param {string} query */
  #read(query) {
    const { fields, options } = this.#definition;
    const state = decode(fields, query, options.extra);
    return options.check?.(state) ?? state;
  }

  /** @param {string | undefined} query */
  #readable(query) {
    try {
      return query === undefined ? null : this.#read(query);
    } catch {
      return null;
    }
  }

  /** @param {S} linked It wins over the saved work, which becomes the step before it. */
  #openLink(linked) {
    const [history, { fields, options }] = [this.#history, this.#definition];
    const earlier = options.resumes ? history.steps.slice(0, history.at + 1) : [];
    const resumed = earlier
      .map(({ query }) => this.#readable(query))
      .findLast((saved) => saved && options.resumes?.(linked, saved));
    const { steps, at } = options.unfold?.(linked) ?? { steps: [resumed ?? linked], at: 0 };
    const query = encode(steps[at], fields);
    if (query !== history.present || at < steps.length - 1) {
      const untouched = history.steps.every(
        (step) => step.query === encode(this.#read(""), fields),
      );
      const known = history.steps.some((step) => step.query === query);
      if (untouched) [history.steps, history.at] = [[], -1];
      else if (!known) toast(t("page-link-opened"));
      steps.forEach((step, index) => history.add(encode(step, fields), index === 0));
      history.at -= steps.length - 1 - at;
      this.#lasting = untouched;
    }
    this.state = steps[at];
    this.#share();
  }

  /** @param {boolean} byTab Whether the page was reached by its tab, and not by a reload. */
  #resume(byTab) {
    const { fields, options } = this.#definition;
    const [history, room] = [this.#history, recall(this.#room)];
    if (history.present === undefined) history.add(encode(this.state, fields));
    if (room === null) return this.#share();
    const reset = byTab && room !== history.seen && options.shared?.follow(this.state);
    history.seen = room;
    const passed = reset && this.#readable(room);
    if (!passed || this.#shared(passed) === this.#shared(this.state)) return;
    const changes = options.shared?.names.map((name) => [name, passed[name]]) ?? [];
    this.state = { ...this.state, ...reset, ...Object.fromEntries(changes) };
    history.add(encode(this.state, fields), true);
  }

  get #room() {
    return WORK + this.#path.split("/")[0];
  }

  /** @param {S} state */
  #shared(state) {
    const names = this.#definition.options.shared?.names ?? [];
    return encode(Object.fromEntries(names.map((name) => [name, state[name]])));
  }

  #share() {
    const { shared } = this.#definition.options;
    if (!shared) return;
    if (shared.leads !== false) remember(this.#room, this.#shared(this.state), this.#lasting);
    this.#history.seen = recall(this.#room) ?? "";
  }

  /** @type {(state: S, landmark: boolean, merge: boolean) => void} */
  #set(state, landmark, merge) {
    const [before, query] = [this.#shared(this.state), encode(state, this.#definition.fields)];
    this.state = state;
    if (merge) this.#history.replace(query);
    else this.#history.add(query, landmark);
    if (this.#shared(state) !== before) this.#share();
  }

  /** @param {boolean} push */
  #publish(push) {
    if (this.signal.aborted) return this.#drawn;
    const [history, query] = [this.#history, this.#history.present ?? ""];
    const save = () => remember(WORK + this.#path, JSON.stringify(history), this.#lasting);
    // Only an address that lags needs to be told from a link that is opened.
    history.address ||= location.hash.split("?")[1] ?? "";
    this.#address.write(href(this.#path, query), push, () => ((history.address = ""), save()));
    if (location.hash === href(this.#path, query)) history.address = "";
    save();
    this.undoButtons.forEach((control, redo) => enable(control, history.can(redo ? 1 : -1)));
    for (const show of this.#watchers) show(this.state);
    return this.redraw();
  }
}
