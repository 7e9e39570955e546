// The puzzle that a link holds, and the controls that change it.

import { aside, button, folded, row } from "../core/controls.js";
import { div, keep, set } from "../core/dom.js";
import { counter, field, group, select } from "../core/fields.js";
import { BrokenLink, choice, integer, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { labelled, t } from "../core/words.js";
import { MOST_DISCS, MOST_PEGS, RULES } from "./constants.js";
import { letter } from "./towers.js";

/**
 * @import { Fields } from "../core/link.js"
 * @import { Definition, Options, Page, Session, Shared } from "../core/session.js"
 */

/**
 * `start` and `to` give each disc's peg, largest disc first; empty, they are the two towers.
 * @typedef {{ discs: number, pegs: number, rule: string, start: string, to: string }} Puzzle
 */

export const PUZZLE = {
  discs: integer(1, MOST_DISCS, 3),
  pegs: integer(3, MOST_PEGS),
  rule: choice(RULES),
  start: text(),
  to: text(),
};

export const TOWER_TO_TOWER = { start: "", to: "" };

/** @type {<S extends Puzzle>(state: S) => S} A position that is given sets the number of discs. */
function check(state) {
  const discs = Math.min((state.start || state.to).length || state.discs, MOST_DISCS);
  const valid = new RegExp(`^([A-${letter(state.pegs - 1)}]{${discs}})?$`);
  for (const end of /** @type {const} */ (["start", "to"])) {
    if (!valid.test(state[end])) throw new BrokenLink(`${end}=${state[end]}`);
  }
  return { ...state, discs };
}

/**
 * A page whose puzzle follows the one last chosen in another tab.
 * @type {<S extends Puzzle>(id: string, fields: Fields<S>, mount: Definition<S>["mount"],
 *   follow: Shared<NoInfer<S>>["follow"], unfold?: Options<NoInfer<S>>["unfold"]) => Page}
 */
export const puzzlePage = (id, fields, mount, follow, unfold) =>
  definePage(id, fields, mount, { check, unfold, shared: { names: Object.keys(PUZZLE), follow } });

/** @param {Puzzle} puzzle As the engine's arguments. */
export const puzzleArgs = ({ discs, pegs, rule, start, to }) => ({
  start: start || "A".repeat(discs),
  to: to || letter(pegs - 1).repeat(discs),
  pegs,
  rule,
});

/**
 * @param {Pick<Session<Puzzle>, "state" | "change" | "watch" | "bind">} page
 * @param {object} fresh What another puzzle resets.
 */
export function setting(page, fresh = {}) {
  const how = { landmark: true };
  const change = (/** @type {Partial<Puzzle>} */ to) => page.change({ ...fresh, ...to }, how);

  /** @type {(label: string, end: "start" | "to") => HTMLElement} Each disc, to send to the next peg. */
  function placer(label, end) {
    const discs = div("chips");
    const advance = (/** @type {number} */ index) => {
      const pegs = [...puzzleArgs(page.state)[end]];
      pegs[index] = letter((pegs[index].charCodeAt(0) - 64) % page.state.pegs);
      return change({ [end]: pegs.join("") });
    };
    page.watch((state) => {
      const pegs = [...puzzleArgs(state)[end]];
      keep(discs, pegs.length, (at) => button("", () => advance(at))).forEach((control, at) => {
        const [disc, peg] = [pegs.length - at, pegs[at]];
        const title = t("page-hanoi-place", { disc, peg });
        const look = `button hanoi-placer back-hue${(disc - 1) % 9}`;
        set(control, { class: look, title }).textContent = `${disc} ${peg}`;
      });
    });
    return group(label, discs);
  }

  function shuffle() {
    const { discs, pegs } = page.state;
    const scattered = () =>
      Array.from({ length: discs }, () => letter(Math.floor(Math.random() * pegs))).join("");
    const start = scattered();
    let to = start;
    while (to === start) to = scattered();
    return change({ start, to });
  }

  const towers = { ...fresh, ...TOWER_TO_TOWER };
  const rules = select(labelled("page-hanoi-rule", RULES), page.bind("rule", fresh, how));
  return {
    discs: counter(t("page-hanoi-discs"), PUZZLE.discs, page.bind("discs", towers, how)),
    more: folded(
      t("page-hanoi-more"),
      counter(t("page-hanoi-pegs"), PUZZLE.pegs, page.bind("pegs", towers, how)),
      field(t("page-hanoi-rule"), rules),
      row(
        button(t("page-hanoi-random"), shuffle, { icon: "dice" }),
        button(t("page-hanoi-towers"), () => change(TOWER_TO_TOWER)),
      ),
      aside(t("page-hanoi-place-help")),
      placer(t("page-hanoi-start"), "start"),
      placer(t("page-hanoi-goal"), "to"),
    ),
  };
}
