// The game. The engine judges every move; the page keeps the list of them, two letters a move.

import { aside, button, caption, dock, enable, workbench } from "../core/controls.js";
import { classed, div, el, fill, markup, refill, set, svg } from "../core/dom.js";
import { toggle } from "../core/fields.js";
import { BrokenLink, flag, text } from "../core/link.js";
import { t } from "../core/words.js";
import { MOST_DISCS } from "./constants.js";
import { hand } from "./hand.js";
import { PUZZLE, TOWER_TO_TOWER, puzzleArgs, puzzlePage, setting } from "./setting.js";
import { Towers, letter, spoken } from "./towers.js";

const TRAVEL = 380;
const MOVES = text("", /^([A-Z]{2})*$/);
/** A link opens with this many of its moves to undo, and as many of its `undone` to redo. */
const UNFOLDED = 100;

/** The triangle of all positions, and the player's path on it. */
function triangle() {
  const trail = svg("polyline", { class: "hanoi-trail" });
  const here = svg("circle", { class: "hanoi-here", r: 6.5 });
  const [picture, legend] = [el("div"), el("figcaption", { class: "aside" }, t("page-hanoi-map"))];
  const element = el("figure", { class: "hanoi-map result" }, picture, legend);
  return {
    element,
    /** @type {(drawing: string | null, points: number[][]) => void} */
    show(drawing, points) {
      element.hidden = !drawing;
      set(trail, { points: points.join(" ") });
      set(here, { transform: `translate(${points.at(-1)})` });
      refill(picture, drawing).firstElementChild?.append(trail, here);
    },
  };
}

const FIELDS = { ...PUZZLE, moves: MOVES, undone: MOVES, secret: flag };

/** @type {import("../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  const [towers, words, map] = [new Towers(true), caption(), triangle()];
  const reasons = el("div", { class: "hanoi-reasons", "aria-live": "polite" });
  const [task, target] = [el("p", { class: "lead" }), el("div")];
  const goal = el(
    "figure",
    { class: "hanoi-goal" },
    el("figcaption", {}, t("page-hanoi-goal")),
    target,
  );
  const [count, minimum, bound] = [el("dd"), el("dd"), el("dt")];
  const moved = el("div", {}, el("dt", {}, t("page-hanoi-moves")), count);
  const score = el("dl", { class: "hanoi-score centred" }, moved, el("div", {}, bound, minimum));

  // The scene, which no move changes, comes with the first position.
  const ask = (/** @type {string} */ moves, hint = false) =>
    page.ask("hanoi game", { ...puzzleArgs(page.state), moves, hint, scene: !moves && !hint });

  /** @param {number} from Its moves are judged while its disc is held, so that none is waited for. */
  async function anticipate(from) {
    const { state } = page;
    for (let to = 0; to < state.pegs && page.state === state; to++) {
      if (to !== from) await ask(state.moves + letter(from) + letter(to));
    }
  }

  /** @type {(from: number, to: number) => Promise<void>} */
  async function move(from, to) {
    const moves = page.state.moves + letter(from) + letter(to);
    const { refusal } = await ask(moves).catch((error) => {
      towers.lift(null);
      throw error;
    });
    if (!refusal) return page.change({ moves });
    towers.lift(null);
    words.say(refusal, "bad");
  }

  async function advise() {
    const { hint: advice } = await ask(page.state.moves, true);
    if (!advice?.move) return null;
    towers.point(advice.move);
    // The advice counts the moves that remain, which would give the minimum away.
    words.say(page.state.secret ? spoken(advice.move) : el("div", {}, markup(advice.html)));
    // The reasons go under the buttons, which then stay where the player's finger is.
    fill(reasons, words.element.querySelector("ul"));
    return advice.move;
  }

  /** @param {number | null} peg */
  function take(peg) {
    const disc = peg === null ? null : towers.stacks[peg].at(-1);
    if (peg === null) words.say(t("page-hanoi-how"));
    else if (disc) words.say(t("page-hanoi-where", { disc }));
    else words.say(t("page-hanoi-nothing", { peg: letter(peg) }), "bad");
    // A failure is reported if the move is made.
    if (peg !== null && disc) anticipate(peg).catch(() => {});
  }

  const release = hand(page, towers, { take, move });
  const afresh = (changes = {}) => page.change({ moves: "", ...changes }, { landmark: true });
  const restart = button(t("page-restart"), afresh, { icon: "restart", short: true });
  const hint = button(t("page-hint"), () => page.inTurn(advise), { icon: "hint" });
  const grow = async () => {
    await afresh({ discs: page.state.discs + 1, ...TOWER_TO_TOWER });
    hint.focus();
  };
  const onward = button(t("page-hanoi-onward"), grow, { icon: "plus", primary: true });
  // A clicker plays the best move, and takes back the last.
  page.onStep = (direction) =>
    page.inTurn(async () => {
      const { moves } = page.state;
      if (direction < 0) return moves !== "" && page.change({ moves: moves.slice(0, -2) });
      const best = await advise();
      return best !== null && move(best.from, best.to);
    });

  const { discs, more } = setting(page, { moves: "" });
  const keys = aside("", "hanoi-keys");
  const head = div("hanoi-head centred", task, score, goal);
  const actions = dock(words.element, classed(onward, "result"), page.undoButtons, restart, hint);
  const secret = toggle(t("page-hanoi-secret"), page.bind("secret"));
  const stage = [head, towers.element, actions, reasons, keys];
  page.root.append(workbench(stage, [discs, secret, more, map.element]));

  return async ({ moves, secret, discs }) => {
    release();
    enable(restart, moves !== "");
    const [{ scene }, view] = await Promise.all([ask(""), ask(moves)]);
    if (view.refusal || !scene) throw new BrokenLink(`moves=${moves}`);
    fill(task, scene.task);
    fill(keys, t("page-hanoi-keys", { keys: view.stacks.map((_, peg) => letter(peg)).join(", ") }));
    fill(count, String(moves.length / 2));
    fill(minimum, secret ? "?" : scene.minimum);
    fill(bound, scene.proved ? t("page-hanoi-minimum") : t("page-hanoi-conjectured"));
    refill(target, scene.goal);
    goal.hidden = !scene.goal;
    towers.element.classList.toggle("under-goal", !goal.hidden);
    towers.show(view.stacks, TRAVEL, scene.roles);
    towers.point(null);
    map.show(secret ? null : scene.map, view.trail);
    fill(reasons);
    const won = Boolean(view.ending && (secret || view.ending.won));
    towers.element.classList.toggle("won", won);
    onward.hidden = !won || discs === MOST_DISCS;
    hint.hidden = !onward.hidden;
    enable(hint, !view.ending);
    if (!view.ending) words.say(view.last ? spoken(view.last) : t("page-hanoi-how"));
    else if (secret) words.say(t("page-hanoi-secret-solved"), "good");
    else words.say(el("div", {}, markup(view.ending.html)));
  };
}

/** @type {<S extends { moves: string, undone: string }>(linked: S) => { steps: S[], at: number }} */
function unfold(linked) {
  const [all, played] = [linked.moves + linked.undone, linked.moves.length / 2];
  const first = Math.max(0, played - UNFOLDED);
  const length = Math.min(all.length / 2, played + UNFOLDED) - first + 1;
  const steps = Array.from({ length }, (_, at) => all.slice(0, 2 * (first + at)));
  return { steps: steps.map((moves) => ({ ...linked, moves, undone: "" })), at: played - first };
}

export const play = puzzlePage("play", FIELDS, mount, ({ moves }) => (moves ? null : {}), unfold);
