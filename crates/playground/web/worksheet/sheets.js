// Making worksheets: a form, a live preview, and the ways out to paper and to screens.

import { button, caption, dock, row, workbench } from "../core/controls.js";
import { el } from "../core/dom.js";
import { refusal } from "../core/engine.js";
import { toggle } from "../core/fields.js";
import { download } from "../core/files.js";
import { flag, href, integer } from "../core/link.js";
import { definePage } from "../core/session.js";
import { share } from "../core/share.js";
import { t } from "../core/words.js";
import { MAX_COPIES } from "./constants.js";
import { form, recipeEditor } from "./form.js";
import { library } from "./library.js";
import { preview } from "./preview.js";
import {
  FIRST_FIELDS,
  RECIPE,
  copiesOf,
  forScreens,
  freshSeed,
  parsed,
  withRecipe,
} from "./recipe.js";
import { label } from "./settings.js";
import { copyPicker } from "./stepper.js";

/** @typedef {{ recipe: string, copy: number, correction: boolean }} State */

const FIELDS = { recipe: RECIPE, copy: integer(1, MAX_COPIES), correction: flag };

/** @param {import("./form.js").Session} page */
function mount(page) {
  const recipe = recipeEditor(page);
  const [fields, shelf, pages, words] = [
    form(page, recipe),
    library(page),
    preview(page.signal),
    caption(),
  ];
  const count = el("p", { class: "worksheet-count result", role: "status" });

  const shuffle = () => {
    const seed = freshSeed();
    const parts = recipe.now().parts.map(({ shown, count, ...part }) => ({
      ...part,
      seed,
      steps: [],
      count: shown?.length ?? count,
    }));
    return recipe.change({ parts });
  };
  /** @type {(flag: string, suffix: string) => () => Promise<void>} */
  const pdf = (flag, suffix) => async () => {
    shelf.keep();
    const bytes = await page.ask("worksheet pdf", { recipe: page.state.recipe, [flag]: true });
    download(
      `${shelf.name()}${suffix}.pdf`,
      new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]),
    );
  };
  const project = () => {
    shelf.keep();
    location.hash = href("worksheet/correction", { recipe: page.state.recipe, copy: shownCopy() });
  };
  const link = () => {
    shelf.keep();
    const state = {
      recipe: forScreens(page.state.recipe),
      pupil: true,
      correction: page.state.correction,
    };
    return share(href("worksheet/practice", state), label("share"));
  };
  const shownCopy = () => Math.min(page.state.copy, copiesOf(recipe.now()));
  addEventListener("beforeprint", shelf.keep, { signal: page.signal });

  const stage = [
    el(
      "div",
      { class: "worksheet-head entry" },
      button(label("shuffle"), shuffle, { icon: "dice" }),
      copyPicker(page),
      row(page.undoButtons),
    ),
    words.element,
    pages.element,
    dock(
      count,
      button(t("page-print"), () => page.inTurn(() => window.print()), {
        icon: "print",
        primary: true,
      }),
      button(label("pdf"), pdf("no-key", ""), { icon: "download" }),
      button(label("pdf-key"), pdf("key-only", `-${label("key-file")}`), { icon: "download" }),
    ),
    row(
      button(label("project"), project, { icon: "projector" }),
      button(label("share"), link, { icon: "link" }),
    ),
    toggle(label("allow-correction"), page.bind("correction")),
  ];
  page.root.classList.add("worksheet-maker");
  page.root.append(workbench(stage, [...fields.elements, ...shelf.elements]));
  page.watch(() => (pages.withhold(label("not-ready")), (count.textContent = "\u00a0")));

  return async (/** @type {State} */ { recipe }) => {
    const view = await page.ask("worksheet preview", { recipe, copy: shownCopy() });
    pages.show(view);
    fields.show(view.parts);
    shelf.setTitle(view.title);
    words.say(view.remark, "accent");
    const all = await page.ask("worksheet pages", { recipe }).catch(refusal);
    if (typeof all === "string") return pages.withhold((count.textContent = all));
    pages.print(all.pages);
    const { pupils, key } = all;
    count.textContent = t(
      parsed(recipe).no_key ? "page-worksheet-pages" : "page-worksheet-pages-key",
      { pupils, key },
    );
  };
}

export const sheets = definePage("sheets", FIELDS, mount, {
  extra: new RegExp(`^(${FIRST_FIELDS})$`),
  check: (state) => withRecipe(state, true),
  shared: { names: ["recipe"], follow: () => null },
});
