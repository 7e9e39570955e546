// Making worksheets: a form, a live preview, and the ways out to paper and to screens.

import { button, caption, enable, row, workbench } from "../core/old-controls.js";
import { el } from "../core/dom.js";
import { Refusal } from "../core/engine.js";
import { copy, download } from "../core/files.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";
import { form } from "./form.js";
import { preview } from "./preview.js";
import { freshSeed, MOST_COPIES, readRecipe, remember } from "./recipe.js";

const FILES = [
  ["latex", "LaTeX", "tex"],
  ["html", "HTML", "html"],
  ["markdown", "Markdown", "md"],
];

/** @type {import("../core/old-page.js").Page} */
export const sheets = {
  id: "sheets",
  async mount(page) {
    const recipe = remember(readRecipe(page.link));
    recipe.count ??= "6";
    /** @type {import("./form.js").Printing} */
    const printing = {
      copies: page.link.integer("copies", 1, MOST_COPIES, 1),
      paper: page.link.choice("paper", ["a4", "letter"]),
      "one-sided": page.link.flag("one-sided"),
      "no-key": page.link.flag("no-key"),
    };
    const [pages, words] = [preview(page.signal), caption()];

    /** @param {number} copies The first is the same, however many follow it. */
    const show = async (copies) => {
      const args = { ...recipe, ...printing, copies };
      pages.show(await page.ask("worksheet", args, { lane: "pages" }));
    };

    /** @param {string} refusal */
    const explain = (refusal) => {
      words.say(refusal, "bad");
      pages.element.hidden = Boolean(refusal);
      for (const way of ways) enable(way, !refusal);
    };

    const update = async () => {
      page.link.set({ ...recipe, ...printing });
      try {
        await show(1);
        explain("");
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        explain(error.message);
      }
    };

    /** @param {import("./recipe.js").Recipe} changes */
    const change = (changes) => (Object.assign(recipe, changes), update());
    const { fields, more, seed } = form(recipe, change, printing, (changes) => {
      Object.assign(printing, changes);
      return update();
    });

    const printAll = async () => (await show(printing.copies), window.print());
    const project = () => (location.hash = href("worksheet/correction", recipe));
    const share = () => copy(new URL(href("worksheet/practice", recipe), location.href).href);
    const shuffle = () => change({ seed: (seed.value = freshSeed()) });
    const ways = [
      button(t("page-print"), printAll, { icon: "print", primary: true }),
      button(t("page-worksheet-project"), project, { icon: "projector" }),
      button(t("page-worksheet-share"), share, { icon: "link" }),
    ];
    const files = FILES.map(([format, name, extension]) => {
      const save = async () => {
        const text = await page.ask("worksheet", { ...recipe, ...printing }, { format });
        download(`recrea-${recipe.seed}.${extension}`, text);
      };
      return button(t("page-download", { format: name }), save, { icon: "download" });
    });
    more.append(row(...files));

    const again = button(t("page-worksheet-shuffle"), shuffle, { icon: "dice" });
    const details = el("details", {}, el("summary", {}, t("page-worksheet-more")), more);
    const stage = [row(ways[0], again, ...ways.slice(1)), words.element, pages.element];
    page.root.classList.add("worksheet-maker");
    page.root.append(workbench(stage, [...fields, details]));
    // An unknown kind or level is a broken link; the form can mend any other refusal.
    await page.ask("worksheet practice", {
      kind: recipe.kind,
      level: recipe.level,
      class: recipe.class,
    });
    await update();
  },
};
