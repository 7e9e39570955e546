// The teacher's form: the common settings in view, and the rest folded away.

import { button, enable, folded, row } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { counter, field, select, textInput, toggle } from "../core/fields.js";
import { t } from "../core/words.js";
import * as limits from "./constants.js";
import { partCard } from "./part.js";
import { copiesOf, freshSeed, parsed, written } from "./recipe.js";
import {
  chips,
  editor,
  label,
  levelOptions,
  optionalName,
  switched,
  wordsInput,
} from "./settings.js";

/** @typedef {import("./recipe.js").Recipe} Recipe */
/** @typedef {import("./recipe.js").Part} Part */
/** @typedef {import("./settings.js").Editor<Recipe>} RecipeEditor */
/** @typedef {import("../core/session.js").Session<import("./sheets.js").State>} Session */

/** A change to one of these leaves the first edition, which lacks most of their settings. */
const DRAWING = ["parts", "class", "levels", "rising", "test", "example"];
const COPIES = { min: 1, max: limits.MAX_COPIES };
/** What a new square of her own starts as, so that the sheet can be shown. */
const SAMPLE = [
  ["8", "1", "6"],
  ["", "5", ""],
  ["", "", ""],
];

/** @param {Session} page */
export function recipeEditor(page) {
  const now = () => parsed(page.state.recipe);
  return editor(
    now,
    (show) => page.watch(() => show(now())),
    (changes, merge) => {
      const edition = DRAWING.some((name) => name in changes) ? { edition: null } : {};
      return page.change({ recipe: written({ ...now(), ...changes, ...edition }) }, { merge });
    },
  );
}

/** @param {RecipeEditor} recipe */
function whoFor(recipe) {
  /** @type {[string, string][]} */
  const classes = limits.CLASSES.map(({ name }) => [name, name]);
  const year = select([["", label("no-class")], ...classes], {
    watch: (show) => recipe.watch((now) => show(now.class ?? "")),
    // The numbers were chosen among the other class's.
    set: (name) =>
      recipe.change({
        class: name,
        parts: recipe.now().parts.map((part) => ({ ...part, numbers: [], unsigned: false })),
      }),
  });
  const level = select([...levelOptions(), ["groups", label("by-groups")]], {
    watch: (show) =>
      recipe.watch(({ levels = [] }) => show(levels.length > 1 ? "groups" : levels.join())),
    set(choice) {
      const [total, levels] = [
        copiesOf(recipe.now()),
        choice === "groups" ? [1, 2, 4] : choice ? [+choice] : [],
      ];
      return recipe.change(levels.length > 1 ? shared(levels, total) : { levels, copies: [total] });
    },
  });
  const copies = counter(label("copies"), COPIES, {
    watch: (show) => recipe.watch((now) => show(copiesOf(now))),
    set: (total) => recipe.change({ copies: [total] }),
  });
  recipe.watch((now) => (copies.hidden = (now.copies?.length ?? 0) > 1));
  return [
    row(field(label("class"), year), field(label("difficulty"), level), copies),
    groups(recipe),
  ];
}

/** @type {(levels: number[], total: number) => Partial<Recipe>} Groups of about equal sizes. */
const shared = (levels, total) => ({
  levels,
  copies: levels.map((_, at) => Math.max(1, Math.floor((total + at) / levels.length))),
});

/** @param {RecipeEditor} recipe */
function groups(recipe) {
  const levels = chips(
    label("groups"),
    limits.LEVELS.map((level) => [level, t("page-worksheet-level", { level })]),
    {
      watch: (show) => recipe.watch((now) => show(now.levels ?? [])),
      set: (levels) => recipe.change(shared(levels, copiesOf(recipe.now()))),
    },
  );
  const sizes = limits.LEVELS.map((level) => {
    const at = () => recipe.now().levels?.indexOf(level) ?? -1;
    const size = counter(t("page-worksheet-group-size", { level }), COPIES, {
      watch: (show) => recipe.watch(({ copies }) => show(copies?.[at()] ?? 1)),
      set: (size) =>
        recipe.change({
          copies: recipe.now().copies?.map((it, index) => (index === at() ? size : it)),
        }),
    });
    recipe.watch(({ copies = [] }) => (size.hidden = at() < 0 || copies.length < 2));
    return size;
  });
  const inTurn = toggle(label("in-turn"), {
    watch: (show) => recipe.watch(({ copies = [] }) => show(copies.length < 2)),
    set(on) {
      const total = copiesOf(recipe.now());
      return recipe.change(on ? { copies: [total] } : shared(recipe.now().levels ?? [], total));
    },
  });
  const element = el("div", { class: "worksheet-part" }, levels, row(sizes), inTurn);
  recipe.watch((now) => (element.hidden = (now.levels?.length ?? 0) < 2));
  return element;
}

/**
 * The kinds to tick, and a card for each part.
 * @param {Session} page
 * @param {RecipeEditor} recipe
 */
function parts(page, recipe) {
  const all = () => recipe.now().parts;
  const drawn = () => all().filter((part) => !part.grid);
  /** @type {(kind: string) => Part} */
  const fresh = (kind) => ({ kind, seed: all()[0]?.seed ?? freshSeed() });
  const kinds = chips(
    label("kinds"),
    limits.KINDS.map(({ name }) => [name, label(name)]),
    {
      watch: (show) => recipe.watch(() => show(drawn().map((part) => part.kind ?? ""))),
      set(kinds) {
        const added = kinds.filter((kind) => !drawn().some((part) => part.kind === kind));
        const kept = all().filter((part) => part.grid || kinds.includes(part.kind ?? ""));
        return recipe.change({ parts: [...kept, ...added.map(fresh)] });
      },
    },
  );
  const addOwn = () => {
    const own = { ...fresh(limits.KINDS[0].name), grid: SAMPLE };
    return recipe.change({ parts: [...all().filter((part) => part.grid), own, ...drawn()] });
  };
  const own = button(label("add-own"), addOwn, { icon: "plus" });

  const element = el("div", { class: "worksheet-parts" });
  /** @type {ReturnType<typeof partCard>[]} */
  let cards = [];
  /** @type {(() => unknown)[]} */
  let watchers = [];
  let outline = "";
  /** @type {import("./views.js").PartPreview[]} */
  let previews = [];
  /** @type {(at: number, by: number) => unknown} The exercises of each part come together again. */
  const movePart = (at, by) => {
    const parts = all().map((part) => ({ ...part, places: [] }));
    parts.splice(Math.max(0, at + by), 0, ...parts.splice(at, 1));
    return recipe.change({ parts });
  };
  /** @type {(one: number, other: number) => unknown} Two exercises, by their numbers on the sheet. */
  const exchange = (one, other) => {
    const parts = all().map((part, at) => {
      const numbers = previews[at].exercises.map((it) => it.number);
      const places = numbers.map((it) => (it === one ? other : it === other ? one : it));
      const { steps, shown } = previews[at];
      if (!numbers.includes(one) || !numbers.includes(other)) return { ...part, places };
      // Within a part they change draws, so that its places always rise.
      const swapped = places.map((place) => shown[numbers.indexOf(place)]);
      return { ...part, places: numbers, count: null, steps, shown: swapped };
    });
    return recipe.change({ parts });
  };
  /** @type {(part: Part, at: number) => ReturnType<typeof partCard>} */
  const card = (_, at) => {
    const part = editor(
      () => all()[at],
      (show) => watchers.push(() => show(all()[at])),
      (changes, merge) =>
        recipe.change(
          { parts: all().map((it, index) => (index === at ? { ...it, ...changes } : it)) },
          merge,
        ),
    );
    return partCard(part, {
      taught: () =>
        limits.CLASSES.find(({ name }) => name === recipe.now().class)?.numbers ?? ["whole"],
      readGrid: async (grid) => (await page.ask("worksheet recipe", { grid })).parts[0].grid,
      inTurn: (action) => page.inTurn(action),
      move: all().length > 1 ? (by) => movePart(at, by) : null,
      exchange,
      remove: () => recipe.change({ parts: all().filter((_, index) => index !== at) }),
    });
  };
  recipe.watch((now) => {
    const wanted = now.parts.map((part) => (part.grid ? "own" : part.kind)).join();
    if (wanted !== outline) {
      [outline, watchers] = [wanted, []];
      fill(
        element,
        (cards = now.parts.map(card)).map((card) => card.element),
      );
    }
    for (const show of watchers) show();
    enable(own, now.parts.length < limits.MAX_PARTS);
  });
  return {
    elements: [kinds, row(own), element],
    /** @param {import("./views.js").PartPreview[]} now */
    show(now) {
      const total = (previews = now).flatMap((it) => it.exercises).length;
      now.forEach((preview, at) => cards[at].show(preview, total));
    },
  };
}

/** @param {RecipeEditor} recipe */
function wording(recipe) {
  const rising = toggle(label("rising"), {
    watch: (show) => recipe.watch((now) => show(now.rising ?? Boolean(now.class && !now.levels))),
    set: (rising) => recipe.change({ rising }),
  });
  return folded(
    label("more"),
    field(label("instructions"), wordsInput(recipe.bind("instructions", ""))),
    toggle(label("example"), recipe.bind("example", false)),
    rising,
    toggle(label("test"), recipe.bind("test", false)),
    toggle(label("brackets"), switched(recipe.bind("signs", null), "brackets", null)),
  );
}

/** @param {RecipeEditor} recipe */
function paper(recipe) {
  const key = select(
    ["worked", "answers", "none"].map((name) => [name, label(`key-${name}`)]),
    {
      watch: (show) => recipe.watch((now) => show(now.no_key ? "none" : (now.key ?? "worked"))),
      set: (name) =>
        recipe.change({
          no_key: name === "none",
          key_only: false,
          key: name === "answers" ? name : null,
        }),
    },
  );
  /** @type {[string, string][]} */
  const sizes = [
    ["a4", "A4"],
    ["letter", "Letter"],
  ];
  const keyOnly = toggle(label("key-only"), recipe.bind("key_only", false));
  recipe.watch((now) => (keyOnly.hidden = Boolean(now.no_key)));
  return folded(
    label("paper-and-key"),
    field(label("key"), key),
    keyOnly,
    toggle(label("halves"), switched(recipe.bind("per_page", null), 2, null)),
    toggle(label("large"), switched(recipe.bind("print", null), "large", null)),
    toggle(label("duplex"), switched(recipe.bind("one_sided", false), false, true)),
    field(label("paper"), select(sizes, optionalName(recipe.bind("paper", null), "a4"))),
  );
}

/**
 * @param {Session} page
 * @param {RecipeEditor} recipe
 */
export function form(page, recipe) {
  const { elements, show } = parts(page, recipe);
  const title = field(
    label("title"),
    textInput(recipe.bind("title", ""), { maxlength: limits.MAX_TITLE }),
  );
  return {
    elements: [...whoFor(recipe), ...elements, title, wording(recipe), paper(recipe)],
    show,
  };
}
