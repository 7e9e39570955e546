// The teacher's sheets outside the form: the recent ones, files, and the code on a key.

import { button, folded, row } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { field } from "../core/fields.js";
import { download } from "../core/files.js";
import { WORK } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { lang, t } from "../core/words.js";
import { freshRecipe, parsed, withRecipe, written } from "./recipe.js";
import { label } from "./settings.js";

const RECENT = `${WORK}worksheet-recent`;
const MOST_RECENT = 12;
/** Each format's name and extension. */
const FORMATS = {
  latex: ["LaTeX", "tex"],
  html: ["HTML", "html"],
  markdown: ["Markdown", "md"],
  moodle: ["Moodle", "xml"],
};

/** @returns {{ recipe: string, title: string, time: number }[]} */
function recent() {
  try {
    return JSON.parse(recall(RECENT) ?? "[]").filter(withRecipe);
  } catch {
    return [];
  }
}

/**
 * The request that a key's code stands for: a recipe, or a command line.
 * @param {string} code As it is pasted from a page, perhaps on several lines.
 */
function request(code) {
  const line = code.trim().replace(/\s*\n\s*/g, " ");
  if (!/^(recrea )?worksheet /.test(line)) return { recipe: line };
  /** @type {string[]} */
  const words = line.match(/"[^"]*"|\S+/g) ?? [];
  /** @type {Record<string, string | boolean>[]} */
  const args = [];
  let option = "";
  for (const word of words.slice(words.indexOf("worksheet") + 1)) {
    if (word.startsWith("--")) args.push({ [(option = word.slice(2))]: true });
    else if (option) args[args.length - 1] = { [option]: word.replaceAll('"', "") };
    else args.push({ kind: word });
  }
  return args.filter((arg) => !("lang" in arg));
}

/** @param {import("./form.js").Session} page */
export function library(page) {
  let title = "";
  const name = () => `recrea-${parsed(page.state.recipe).parts[0]?.seed ?? 0}`;
  const list = el("div", { class: "worksheet-recent" });

  const showRecent = () => {
    const entries = recent().map(({ recipe, title, time }) => {
      const when = new Date(time).toLocaleString(lang(), {
        dateStyle: "short",
        timeStyle: "short",
      });
      const words = [title, parsed(recipe).class, when].filter(Boolean).join(" · ");
      return button(words, () => open(recipe));
    });
    fill(list, entries.length ? entries : el("small", {}, label("no-recent")));
  };
  /** Adds the sheet in the form to the recent ones. */
  const keep = () => {
    const { recipe } = page.state;
    const all = [
      { recipe, title, time: Date.now() },
      ...recent().filter((it) => it.recipe !== recipe),
    ];
    remember(RECENT, JSON.stringify(all.slice(0, MOST_RECENT)));
    showRecent();
  };
  /** @param {string} recipe */
  const open = (recipe) => (title && keep(), page.change({ recipe, copy: 1 }, { landmark: true }));
  /** @param {string} code */
  const openCode = async (code) => open(written(await page.ask("worksheet recipe", request(code))));

  /** @type {(format: string, extension: string) => () => Promise<void>} */
  const saver = (format, extension) => async () => {
    keep();
    download(
      `${name()}.${extension}`,
      await page.file("worksheet", { recipe: page.state.recipe }, format),
    );
  };
  const onchange = async () => {
    const text = await picker.files?.[0]?.text();
    picker.value = "";
    return text === undefined || openCode(text);
  };
  const picker = el("input", { type: "file", hidden: true, onchange });
  const code = el("textarea", { rows: 2, spellcheck: "false" });
  const files = Object.entries(FORMATS).map(([format, [shown, extension]]) =>
    button(t("page-download", { format: shown }), saver(format, extension), { icon: "download" }),
  );
  showRecent();
  return {
    elements: [
      folded(
        label("my-sheets"),
        list,
        row(
          button(label("new"), () => open(freshRecipe()), { icon: "plus" }),
          button(label("save"), saver("recipe", "json"), { icon: "download" }),
          button(label("open"), () => picker.click()),
          picker,
        ),
        field(label("code"), code, label("code-help")),
        row(button(label("open-code"), () => openCode(code.value))),
      ),
      folded(label("other-formats"), row(files)),
    ],
    keep,
    name,
    /** @param {string} now */
    setTitle: (now) => (title = now),
  };
}
