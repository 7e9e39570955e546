// The puzzle that a link holds, and the controls that change it.

import { button, counter, field, row, select } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { Refusal } from "../core/engine.js";
import { BrokenLink } from "../core/link.js";
import { t } from "../core/words.js";
import { letter } from "./towers.js";

const RULES = /** @type {const} */ (["any", "linear", "cyclic", "ring", "star"]);
const MOST_DISCS = 20;
/** As many as stay wide enough to tap on a phone. */
const MOST_PEGS = 7;

/**
 * `start` and `to` give each disc's peg, largest disc first; empty, they are the two towers.
 * @typedef {{ discs: number, pegs: number, rule: string, start: string, to: string }} Puzzle
 */

/** The last puzzle, which follows the player to a tab whose link names none. @type {Puzzle | null} */
let carried = null;

/**
 * @param {import("../core/link.js").Link} link
 * @returns {Puzzle}
 */
function read(link) {
  const named = ["discs", "pegs", "rule", "start", "to"].some((name) => link.text(name));
  if (carried && !named) return { ...carried };
  const [start, to] = [link.text("start"), link.text("to")];
  const discs = link.integer("discs", 1, MOST_DISCS, (start || to).length || 3);
  const pegs = link.integer("pegs", 3, MOST_PEGS, 3);
  const position = new RegExp(`^([A-${letter(pegs - 1)}]{${discs}})?$`);
  for (const [name, value] of Object.entries({ start, to })) {
    if (!position.test(value)) throw new BrokenLink(`${name}=${value}`);
  }
  return { discs, pegs, rule: link.choice("rule", RULES), start, to };
}

/**
 * A row of buttons, one for each disc, that sends it to the next peg.
 * @param {string} label
 * @param {(index: number) => void} advance
 */
function placer(label, advance) {
  const discs = el("div", { class: "chips" });
  return {
    element: el("fieldset", { class: "field" }, el("legend", {}, label), discs),
    /** @param {string} position */
    show(position) {
      if (discs.children.length !== position.length) {
        fill(
          discs,
          [...position].map((_, index) => button("", () => advance(index))),
        );
      }
      for (const [index, control] of [...discs.children].entries()) {
        const [disc, peg] = [position.length - index, position[index]];
        control.textContent = `${disc} ${peg}`;
        control.className = `button hanoi-placer back-hue${(disc - 1) % 9}`;
        control.setAttribute("title", t("page-hanoi-place", { disc, peg }));
      }
    },
  };
}

/**
 * @param {import("../core/page.js").PageContext} page
 * @param {() => unknown} onChange
 * @param {import("../core/link.js").State} fresh What a new puzzle resets in the link.
 */
export function setting(page, onChange, fresh = {}) {
  const puzzle = read(page.link);
  /** @param {"start" | "to"} end */
  const position = (end) =>
    puzzle[end] || letter(end === "start" ? 0 : puzzle.pegs - 1).repeat(puzzle.discs);
  const state = () => {
    const { discs, pegs, rule, start, to } = puzzle;
    return {
      discs,
      pegs: pegs > 3 && pegs,
      rule: rule !== "any" && rule,
      start: start || null,
      to: to || null,
    };
  };
  const show = () => {
    carried = puzzle;
    starts.show(position("start"));
    goals.show(position("to"));
  };
  /** @param {Partial<Puzzle>} changes */
  const change = (changes) => {
    Object.assign(puzzle, changes);
    page.link.set({ ...state(), ...fresh }, { push: true });
    show();
    return onChange();
  };
  /** @type {(end: "start" | "to") => (index: number) => void} */
  const advance = (end) => (index) => {
    const pegs = [...position(end)];
    pegs[index] = letter((pegs[index].charCodeAt(0) - 64) % puzzle.pegs);
    change({ [end]: pegs.join("") });
  };
  const scattered = () =>
    Array.from({ length: puzzle.discs }, () =>
      letter(Math.floor(Math.random() * puzzle.pegs)),
    ).join("");
  const shuffle = () => {
    const start = scattered();
    let to = start;
    while (to === start) to = scattered();
    change({ start, to });
  };

  const towers = { start: "", to: "" };
  const [starts, goals] = [
    placer(t("page-hanoi-start"), advance("start")),
    placer(t("page-hanoi-goal"), advance("to")),
  ];
  const discs = counter(
    t("page-hanoi-discs"),
    { value: puzzle.discs, min: 1, max: MOST_DISCS },
    (discs) => change({ discs, ...towers }),
  );
  const pegs = counter(
    t("page-hanoi-pegs"),
    { value: puzzle.pegs, min: 3, max: MOST_PEGS },
    (pegs) => change({ pegs, ...towers }),
  );
  const names = [
    t("page-hanoi-rule-any"),
    t("page-hanoi-rule-linear"),
    t("page-hanoi-rule-cyclic"),
    t("page-hanoi-rule-ring"),
    t("page-hanoi-rule-star"),
  ];
  const rules = select(
    RULES.map((rule, index) => /** @type {[string, string]} */ ([rule, names[index]])),
    puzzle.rule,
    (rule) => change({ rule }),
  );
  const more = el(
    "details",
    { class: "hanoi-more" },
    el("summary", {}, t("page-hanoi-more")),
    el(
      "div",
      { class: "panel" },
      pegs,
      field(t("page-hanoi-rule"), rules),
      row(
        button(t("page-hanoi-random"), shuffle, { icon: "dice" }),
        button(t("page-hanoi-towers"), () => change(towers)),
      ),
      el("p", { class: "hanoi-aside" }, t("page-hanoi-place-help")),
      starts.element,
      goals.element,
    ),
  );
  page.link.set(state());
  show();
  return {
    discs,
    more,
    /** The puzzle, as the engine's arguments. */
    args: () => ({
      start: position("start"),
      to: position("to"),
      pegs: puzzle.pegs,
      rule: puzzle.rule,
    }),
    /** Adds a disc, as the counter's own button does. */
    grow: () => /** @type {HTMLElement} */ (discs.querySelector("button:last-of-type")).click(),
  };
}

/**
 * Runs work whose refusal belongs under the stage, and says whether it went through.
 * @param {ReturnType<typeof import("../core/controls.js").caption>} words
 * @param {() => Promise<unknown>} work
 */
export async function explained(words, work) {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    words.say(error.message, "bad");
    return false;
  }
}
