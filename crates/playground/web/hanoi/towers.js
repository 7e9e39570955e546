// Pegs and discs on the stage. It shows what it is told, and knows no rule.

import { div, el, fill, stillness, styled } from "../core/dom.js";
import { t } from "../core/words.js";

/**
 * @typedef {number[][]} Stacks Each peg's discs, from bottom to top.
 * @typedef {import("./views.js").MoveView} Move
 */

const HUES = 9;
/** Past this many discs, there is no room for their numbers. */
const MOST_NUMBERED = 14;

/** @param {number} peg */
export const letter = (peg) => String.fromCharCode(65 + peg);

/** @param {Move} move */
export const spoken = ({ disc, from, to }) =>
  t("page-hanoi-move", { disc, from: letter(from), to: letter(to) });

/**
 * The stacks after the first `count` moves of a list that the engine has checked.
 * @param {Stacks} start
 * @param {Move[]} moves
 * @param {number} count
 */
export function after(start, moves, count) {
  const stacks = start.map((stack) => [...stack]);
  for (const { disc, from, to } of moves.slice(0, count)) {
    stacks[from].pop();
    stacks[to].push(disc);
  }
  return stacks;
}

export class Towers {
  element = el("div", { class: "hanoi-towers", role: "group", "aria-label": t("page-hanoi-pegs") });
  /** @type {HTMLElement[]} */
  pegs = [];
  /** @type {Stacks} */
  stacks = [];
  /** @type {HTMLElement[]} */
  #discs = [];
  #puzzle = "";
  #playable;

  /** @param {boolean} playable Whether the pegs are buttons. */
  constructor(playable = false) {
    this.#playable = playable;
  }

  /** @type {(stacks: Stacks, roles: string[]) => void} */
  #build(stacks, roles) {
    const count = stacks.flat().length;
    this.pegs = stacks.map((_, peg) => {
      const name = el("span", {}, el("b", {}, letter(peg)), " ", el("small", {}, roles[peg]));
      return this.#playable
        ? el("button", { type: "button", class: "hanoi-peg" }, name)
        : el("div", { role: "img", class: "hanoi-peg" }, name);
    });
    this.#discs = Array.from({ length: count }, (_, index) => {
      const number = count <= MOST_NUMBERED && String(index + 1);
      return styled(div(`hanoi-disc back-hue${index % HUES}`, number), { rank: index + 1 });
    });
    styled(this.element, { pegs: stacks.length, discs: Math.max(count, 3) });
    const layer = el("div", { class: "hanoi-discs", "aria-hidden": "true" }, this.#discs);
    fill(this.element, this.pegs, layer);
    this.stacks = stacks;
  }

  /**
   * Puts the discs in place. If just one has moved, it travels for that long.
   * @param {Stacks} stacks
   * @param {number} milliseconds
   * @param {string[]} roles What each peg is for.
   */
  show(stacks, milliseconds, roles = []) {
    const puzzle = [stacks.length, stacks.flat().length, roles].join();
    if (puzzle !== this.#puzzle) this.#build(stacks, roles);
    this.#puzzle = puzzle;
    const moved = stacks.flatMap((stack, peg) =>
      stack.filter((it) => !this.stacks[peg]?.includes(it)),
    );
    const traveller = moved.length === 1 && !stillness() && this.#discs[moved[0] - 1];
    const before = traveller ? getComputedStyle(traveller).translate : "";
    this.stacks = stacks;
    this.lift(null);
    for (const [peg, stack] of stacks.entries()) {
      stack.forEach((disc, height) => styled(this.#discs[disc - 1], { peg, height }));
      const name = `${letter(peg)} ${roles[peg] ?? ""}`.trim();
      const discs = stack.join(", ") || t("page-hanoi-empty");
      this.pegs[peg].setAttribute("aria-label", t("page-hanoi-peg", { name, discs }));
    }
    if (!traveller) return;
    for (const earlier of traveller.getAnimations()) earlier.cancel();
    const risen = `${parseFloat(before) || 0}px var(--above)`;
    const translate = [before, risen, "var(--x) var(--above)", "var(--x) var(--y)"];
    const timing = { duration: milliseconds, easing: "ease-in-out" };
    traveller.animate({ translate, offset: [0, 0.25, 0.7, 1] }, timing);
  }

  /** @type {(peg: number) => HTMLElement | undefined} */
  top(peg) {
    return this.#discs[(this.stacks[peg]?.at(-1) ?? 0) - 1];
  }

  /**
   * Holds the top disc of one peg above it, or none.
   * @param {number | null} held
   */
  lift(held) {
    for (const disc of this.#discs) {
      disc.classList.toggle("lifted", held !== null && disc === this.top(held));
      disc.classList.remove("dragged");
      disc.style.removeProperty("translate");
    }
    for (const [peg, button] of this.#playable ? this.pegs.entries() : []) {
      button.setAttribute("aria-pressed", String(peg === held));
    }
  }

  /**
   * Fades the discs outside a range of sizes.
   * @param {number[]} range
   */
  spotlight([smallest, largest] = [1, Infinity]) {
    for (const [index, disc] of this.#discs.entries()) {
      disc.classList.toggle("resting", index + 1 < smallest || index + 1 > largest);
    }
  }

  /**
   * Marks the two pegs of a move with arrows, or none.
   * @param {{ from: number, to: number } | null} move
   */
  point(move, tone = "accent") {
    for (const [peg, element] of this.pegs.entries()) {
      const sign = peg === move?.to ? (tone === "bad" ? "✗" : "↓") : peg === move?.from ? "↑" : "";
      styled(element, { sign: `var(--${tone})` }).dataset.sign = sign;
    }
  }
}
