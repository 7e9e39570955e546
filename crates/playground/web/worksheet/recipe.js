// What decides the exercises: the options of `recrea worksheet`, kept in the link.

import { counter } from "../core/controls.js";
import { t } from "../core/words.js";

/** @typedef {Record<string, string | null>} Recipe `null` leaves the choice to the engine. */

export const MOST_COUNT = 100;
export const MOST_COPIES = 1000;

const OPTIONS = "kind level class count order numbers operation signs method seed title".split(" ");

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * The three pages share the last recipe, so that a tab opens on the sheet that was just made.
 * @type {Recipe}
 */
let last = { kind: "magic-complete", level: "2", count: "6" };

/**
 * The link's recipe, which the link then holds in full.
 * @param {import("../core/link.js").Link} link
 * @returns {Recipe}
 */
export function readRecipe(link) {
  if (link.text("kind")) {
    last = Object.fromEntries(OPTIONS.map((name) => [name, link.text(name) || null]));
  }
  last.seed ??= freshSeed();
  link.set(last);
  return last;
}

/**
 * Picks one of the different sheets.
 * @param {number} value
 * @param {(copy: number) => unknown} onChange
 */
export const copyCounter = (value, onChange) =>
  counter(t("page-worksheet-copy"), { value, min: 1, max: MOST_COPIES }, onChange);
