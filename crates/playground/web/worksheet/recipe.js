// What decides the exercises: the options of `recrea worksheet`, kept in the link.

import { counter } from "../core/old-controls.js";
import { t } from "../core/words.js";

/** @typedef {Record<string, string | null>} Recipe `null` leaves the choice to the engine. */

export const MOST_COUNT = 100;
export const MOST_COPIES = 1000;

const OPTIONS = "kind level class count order numbers operation signs method seed title".split(" ");

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * The last recipe of the form, so that the other tabs open on the sheet that was just made. A
 * pupil's link does not set it: its correction is not one click away.
 * @type {Recipe}
 */
let made = { kind: "magic-complete", level: "2", count: "6", seed: freshSeed() };

/** @param {Recipe} recipe */
export const remember = (recipe) => (made = recipe);

/**
 * The link's recipe, which the link then holds in full.
 * @param {import("../core/old-link.js").Link} link
 * @returns {Recipe}
 */
export function readRecipe(link) {
  const linked = Object.fromEntries(OPTIONS.map((name) => [name, link.text(name) || null]));
  const recipe = Object.values(linked).some(Boolean) ? linked : made;
  recipe.kind ??= "magic-complete";
  recipe.seed ??= freshSeed();
  link.set(recipe);
  return recipe;
}

/**
 * Which sheet the link is at, and which of its exercises.
 * @param {import("../core/old-link.js").Link} link
 */
export const readPlace = (link) => ({
  copy: link.integer("copy", 1, MOST_COPIES, 1),
  exercise: link.integer("exercise", 1, Infinity, 1),
});

/**
 * Picks one of the different sheets.
 * @param {number} value
 * @param {(copy: number) => unknown} onChange
 */
export const copyCounter = (value, onChange) =>
  counter(t("page-worksheet-copy"), { value, min: 1, max: MOST_COPIES }, onChange);
