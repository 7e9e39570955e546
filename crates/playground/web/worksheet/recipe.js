// The recipe, which determines the sheets. A page's state holds its JSON.

import { BrokenLink, text } from "../core/link.js";
import { KINDS, MAX_COPIES, VERSION } from "./constants.js";

/** @typedef {Partial<import("./views.js").RecipePart>} Part */
/** @typedef {Partial<Omit<import("./views.js").Recipe, "parts">> & { parts: Part[] }} Recipe */
/** @typedef {import("../core/link.js").State & { recipe: string }} State */

export const RECIPE = text();

/** The options that the first links held in place of a recipe. */
const FIRST_OPTIONS =
  "kind level class count order numbers operation signs method seed title copies paper one-sided no-key";
export const FIRST_FIELDS = FIRST_OPTIONS.replaceAll(" ", "|");
/** The first links let a pupil take any sheet. These are enough for a class. */
const FIRST_COPIES = 40;

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/**
 * Its JSON, without the values that are unset.
 * @param {Recipe} recipe
 */
export const written = (recipe) =>
  JSON.stringify(recipe, function (name, value) {
    const unset = value === null || value.length === 0 || (value === false && name !== "rising");
    return unset && !Array.isArray(this) && name !== "parts" ? undefined : value;
  });

/** @type {(json: string) => Recipe} */
export const parsed = (json) => JSON.parse(json);

export const freshRecipe = () =>
  written({ version: VERSION, parts: [{ kind: KINDS[0].name, seed: freshSeed() }] });

/**
 * The recipe of a first link. It draws the exercises that the link's answers are for.
 * @param {Record<string, string | undefined>} link
 * @param {boolean} inForm The form had six exercises of each kind by default, and its own copies.
 * @returns {Recipe}
 */
function migrated(link, inForm) {
  const number = (/** @type {string | undefined} */ text) => {
    if (text && !/^\d+$/.test(text)) throw new BrokenLink(text);
    return text ? Number(text) : null;
  };
  const settings = {
    seed: link.seed || freshSeed(),
    count: number(link.count) ?? (inForm ? 6 : null),
    order: number(link.order),
    numbers: link.numbers ? link.numbers.split(",") : [],
    operation: link.operation ?? null,
    method: link.method ?? null,
  };
  const kinds = new Set((link.kind || KINDS[0].name).split(","));
  const level = number(link.level);
  return {
    version: VERSION,
    edition: 1,
    parts: [...kinds].map((kind) => ({ kind, ...settings })),
    class: link.class ?? null,
    levels: level === null ? [] : [level],
    copies: [inForm ? (number(link.copies) ?? 1) : Math.max(FIRST_COPIES, Number(link.copy) || 1)],
    title: link.title ?? "",
    signs: link.signs ?? null,
    paper: link.paper ?? null,
    one_sided: link["one-sided"] === "1",
    no_key: link["no-key"] === "1",
  };
}

/** @type {(value: unknown, each: (item: unknown) => boolean) => boolean} */
const isList = (value, each) => value === undefined || (Array.isArray(value) && value.every(each));
const isText = (/** @type {unknown} */ value) => typeof value === "string";

/**
 * Whether the form can show it. The engine checks its values.
 * @param {string} json
 */
function isRecipe(json) {
  try {
    const { parts, levels, copies } = parsed(json);
    const isPart = (/** @type {Part} */ { kind, numbers, grid, places }) =>
      isText(kind) &&
      isList(numbers, isText) &&
      isList(places, Number.isInteger) &&
      isList(grid, (row) => Array.isArray(row) && row.length === grid?.length && row.every(isText));
    return (
      json[0] === "{" &&
      parts.every(isPart) &&
      isList(levels, Number.isInteger) &&
      isList(copies, Number.isInteger)
    );
  } catch {
    return false;
  }
}

/**
 * Gives a state that is read its recipe: its own, that of a first link, or a fresh one.
 * @template {State} S
 * @param {S} state
 * @returns {S}
 */
export function withRecipe(state, inForm = false) {
  const isOption = (/** @type {string} */ name) => FIRST_OPTIONS.split(" ").includes(name);
  const rest = Object.fromEntries(Object.entries(state).filter(([name]) => !isOption(name)));
  const link = /** @type {Record<string, string>} */ (/** @type {unknown} */ (state));
  const isFirst = Object.keys(state).some(isOption);
  const recipe = state.recipe || (isFirst ? written(migrated(link, inForm)) : freshRecipe());
  if (!isRecipe(recipe)) throw new BrokenLink(`recipe=${recipe}`);
  return /** @type {S} */ ({ ...rest, recipe });
}

/** @param {Recipe} recipe */
export function copiesOf({ copies, levels, test }) {
  const total = copies?.reduce((sum, size) => sum + size, 0);
  return Math.min(MAX_COPIES, total || (levels?.length || 1) * (test ? 2 : 1));
}

/**
 * What a screen needs of it, so that the pupils' link stays short.
 * @param {string} json
 */
export function forScreens(json) {
  const paper = { paper: null, print: null, key: null, one_sided: false, no_key: false };
  return written({ ...parsed(json), ...paper, key_only: false });
}
