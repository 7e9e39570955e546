// A pasted move list, judged and replayed up to its first fault.

import { button, caption, dock, row, workbench } from "../core/controls.js";
import { classed, el, fill, markup, refill } from "../core/dom.js";
import { field, select, textInput, toggle } from "../core/fields.js";
import { choice, flag, integer, optional } from "../core/link.js";
import { player } from "../core/player.js";
import { t } from "../core/words.js";
import { PUZZLE, puzzleArgs, puzzlePage, setting } from "./setting.js";
import { Towers, after, spoken } from "./towers.js";

/** Past the end of any list, where its fault is. */
const END = 1e7;
const FIRSTS = ["auto", "0", "1"];

const FIELDS = {
  ...PUZZLE,
  list: optional,
  first: choice(FIRSTS),
  all: flag,
  step: integer(0, END, END),
};

/** @type {import("../core/session.js").Mount<typeof FIELDS>} */
function mount(page) {
  const [towers, words, film] = [new Towers(), caption(), player(page, 900)];
  const verdicts = el("div", { class: "prose", role: "status" });
  const sample = t("page-hanoi-sample").replaceAll(", ", "\n");
  const fresh = { step: END };
  const typed = page.derive(({ list }) => list ?? sample, page.bind("list", fresh).set);
  const list = textInput(typed, { rows: 3, wrap: "off" });
  const [help, isSample] = [t("page-hanoi-list-help"), t("page-hanoi-is-sample")];
  const entry = classed(field(t("page-hanoi-list"), list, help), "entry");
  page.watch(({ list }) => fill(entry.children[2], list === null ? isSample : help));

  let line = 0;
  const showLine = () => {
    const lines = list.value.split("\n", line);
    const end = lines.join("\n").length;
    list.focus();
    list.setSelectionRange(end - lines[line - 1].length, end);
    list.scrollTop = (list.scrollHeight * (line - 2)) / list.value.split("\n").length;
  };
  const find = row(button(t("page-hanoi-find-fault"), showLine));
  const name = (first = "") =>
    first === "auto" ? t("page-hanoi-first-auto") : t("page-hanoi-first", { first });
  const numbering = select(
    FIRSTS.map((first) => [first, name(first)]),
    page.bind("first", fresh),
  );
  const { discs, more } = setting(page, fresh);
  const stage = [entry, towers.element, dock(words.element, film.element), find, verdicts];
  const last = toggle(t("page-hanoi-last"), {
    watch: (show) => page.watch(({ all }) => show(!all)),
    set: (last) => page.change({ ...fresh, all: !last }),
  });
  const panel = [discs, field(t("page-hanoi-numbering"), numbering), last, more];
  page.root.append(workbench(stage, panel, "hanoi-check"));

  return async (state) => {
    const [puzzle, file] = [puzzleArgs(state), state.list ?? sample];
    const first = state.first === "auto" ? null : state.first;
    const reading = { file, "first-peg": first, extract: state.all ? "all" : "last" };
    const view = file.trim()
      ? await page.ask("hanoi check", { ...puzzle, ...reading })
      : { ...(await page.ask("hanoi game", puzzle)), html: "", moves: [], fault: null };
    const step = film.show(view.moves.length);
    const fault = step === view.moves.length ? view.fault : null;
    line = view.fault?.line ?? 0;
    find.hidden = !line;
    refill(verdicts, view.html);
    // At the end of the replay, the first verdict stands under the pegs.
    verdicts.firstElementChild?.classList.toggle("unseen", step === view.moves.length);
    towers.show(after(view.stacks, view.moves, step), 0.75 * film.duration());
    towers.point(fault, "bad");
    if (fault) words.say(t("page-hanoi-fault", { line, reason: fault.reason }), "bad");
    else if (step === view.moves.length) words.say(markup(view.html).firstElementChild);
    else words.say(step ? spoken(view.moves[step - 1]) : t("page-hanoi-ready"));
  };
}

// The sample is for the usual puzzle, and a list of one's own stays with its puzzle.
export const check = puzzlePage("check", FIELDS, mount, ({ list }) =>
  list ? null : { list: "", step: END },
);
