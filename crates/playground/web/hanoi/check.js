// A pasted move list, judged and replayed up to its first fault.

import { caption, field, select, textInput, toggle, workbench } from "../core/controls.js";
import { el, fill, markup } from "../core/dom.js";
import { player } from "../core/player.js";
import { t } from "../core/words.js";
import { explained, setting } from "./setting.js";
import { Towers, after, spoken } from "./towers.js";

/** @type {import("../core/page.js").Page} */
export const check = {
  id: "check",
  async mount(page) {
    const [towers, words] = [new Towers(), caption()];
    const verdicts = el("div", { class: "prose hanoi-verdicts", role: "status" });
    let first = page.link.choice("first", ["auto", "0", "1"]);
    let last = page.link.flag("last");
    /** @type {any} */
    let view;

    /** @type {(frame: number, milliseconds: number) => void} */
    const show = (frame, milliseconds) => {
      const fault = frame === view.moves.length ? view.fault : null;
      towers.show(after(view.stacks, view.moves, frame), 0.75 * milliseconds);
      towers.point(fault, "bad");
      if (fault)
        words.say(t("page-hanoi-fault", { line: fault.line, reason: fault.reason }), "bad");
      else words.say(frame ? spoken(view.moves[frame - 1]) : t("page-hanoi-ready"));
    };
    const controls = player(page, show, { pace: 900 });

    const judge = async () => {
      page.link.set({ list: list.value, first: first !== "auto" && first, last });
      if (view) await controls.jump(view.moves.length);
      const reading = {
        file: list.value,
        "first-peg": first === "auto" ? null : first,
        extract: last ? "last" : "all",
      };
      const read = await explained(words, async () => {
        view = await page.ask("hanoi check", { ...puzzle.args(), ...reading }, { lane: "check" });
        fill(verdicts, markup(view.html));
        towers.build(view.stacks);
        await controls.load(view.moves.length, view.moves.length);
      });
      for (const part of [verdicts, towers.element, controls.element]) part.hidden = !read;
    };
    const puzzle = setting(page, judge);
    const list = textInput(
      page.link.text("list", t("page-hanoi-sample").replaceAll(", ", "\n")),
      judge,
      { rows: 8 },
    );
    const numbering = select(
      [
        ["auto", t("page-hanoi-first-auto")],
        ["0", t("page-hanoi-first", { first: 0 })],
        ["1", t("page-hanoi-first", { first: 1 })],
      ],
      first,
      (choice) => ((first = choice), judge()),
    );
    const panel = [
      field(t("page-hanoi-list"), list, t("page-hanoi-list-help")),
      puzzle.discs,
      field(t("page-hanoi-numbering"), numbering),
      toggle(t("page-hanoi-last"), last, (checked) => ((last = checked), judge())),
      puzzle.more,
    ];
    page.root.append(workbench([towers.element, words.element, controls.element, verdicts], panel));
    await judge();
  },
};
