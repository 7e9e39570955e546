// The puzzle that a link holds, and the controls that change it.

import { button, folded, row } from "../core/controls.js";
import { el, refill, set } from "../core/dom.js";
import { counter, field, group, select } from "../core/fields.js";
import { BrokenLink, choice, integer, text } from "../core/link.js";
import { labelled, t } from "../core/words.js";
import { MOST_DISCS, MOST_PEGS, RULES } from "./constants.js";
import { letter } from "./towers.js";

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

/**
 * The options of a page whose puzzle follows the one last chosen in another tab.
 * @template {Puzzle} S
 * @param {import("../core/session.js").Shared<S>["follow"]} follow
 * @returns {import("../core/session.js").Options<S>}
 */
export const sharingPuzzle = (follow) => ({
  shared: { names: Object.keys(PUZZLE), follow },
  check(state) {
    const discs = Math.min((state.start || state.to).length || state.discs, MOST_DISCS);
    const valid = new RegExp(`^([A-${letter(state.pegs - 1)}]{${discs}})?$`);
    for (const end of /** @type {const} */ (["start", "to"])) {
      if (!valid.test(state[end])) throw new BrokenLink(`${end}=${state[end]}`);
    }
    return { ...state, discs };
  },
});

/** @param {Puzzle} puzzle As the engine's arguments. */
export const puzzleArgs = ({ discs, pegs, rule, start, to }) => ({
  start: start || "A".repeat(discs),
  to: to || letter(pegs - 1).repeat(discs),
  pegs,
  rule,
});

/**
 * @template {Puzzle} S
 * @param {import("../core/session.js").Session<S>} session
 * @param {Partial<S>} fresh What another puzzle resets.
 */
export function setting(session, fresh = {}) {
  const page = /** @type {import("../core/session.js").Session<Puzzle>} */ (
    /** @type {unknown} */ (session)
  );
  const how = { landmark: true };
  const change = (/** @type {Partial<Puzzle>} */ to) => page.change({ ...fresh, ...to }, how);

  /**
   * A button for each disc, which sends it to the next peg.
   * @param {string} label
   * @param {"start" | "to"} end
   */
  function placer(label, end) {
    const discs = el("div", { class: "chips" });
    const advance = (/** @type {number} */ index) => {
      const pegs = [...puzzleArgs(page.state)[end]];
      pegs[index] = letter((pegs[index].charCodeAt(0) - 64) % page.state.pegs);
      return change({ [end]: pegs.join("") });
    };
    page.watch((state) => {
      const pegs = [...puzzleArgs(state)[end]];
      refill(discs, pegs.length, () => pegs.map((_, index) => button("", () => advance(index))));
      pegs.forEach((peg, index) => {
        const disc = pegs.length - index;
        const title = t("page-hanoi-place", { disc, peg });
        const look = `button hanoi-placer back-hue${(disc - 1) % 9}`;
        set(discs.children[index], { class: look, title }).textContent = `${disc} ${peg}`;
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
      el("p", { class: "aside" }, t("page-hanoi-place-help")),
      placer(t("page-hanoi-start"), "start"),
      placer(t("page-hanoi-goal"), "to"),
    ),
  };
}
