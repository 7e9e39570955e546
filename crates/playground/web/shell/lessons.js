// The three lessons of the teachers' guide: each opens its sheets, and the page to project.

import { row } from "../core/controls.js";
import { div, el } from "../core/dom.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";

const LESSONS = {
  primary: { class: "CM1", kinds: ["magic-discover"], screen: href("magic/tiles", { order: 3 }) },
  signed: {
    class: "5e",
    kinds: ["magic-complete", "magic-check"],
    screen: href("magic/homework", { order: 3, givens: "-3;;1;;-2", sum: "-6", answering: true }),
  },
  induction: {
    class: "Tle",
    kinds: ["hanoi-discover", "hanoi-python"],
    screen: href("hanoi/play", { discs: 3, secret: true }),
  },
};

export function lessons() {
  const cards = Object.entries(LESSONS).map(([name, { kinds, screen, ...rest }]) => {
    const parts = kinds.map((kind) => ({ kind, seed: "1" }));
    const recipe = JSON.stringify({ version: 1, parts, ...rest });
    const sheets = { class: "button primary", href: href("worksheet/sheets", { recipe }) };
    return el(
      "section",
      { class: "stage lesson", "aria-label": t(`page-lesson-${name}`) },
      el("h3", {}, t(`page-lesson-${name}`)),
      el("p", {}, t(`page-lesson-${name}-plan`)),
      row(
        el("a", sheets, t("page-lesson-sheets")),
        el("a", { class: "button", href: screen }, t("page-lesson-screen")),
      ),
    );
  });
  return [el("h2", {}, t("page-lessons")), div("lessons", cards)];
}
