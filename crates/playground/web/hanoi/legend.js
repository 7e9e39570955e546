// The 64 discs of the legend, at any move.

import { aside, button, caption, dock, iconButton, row, workbench } from "../core/controls.js";
import { classed, div, el, markup, set } from "../core/dom.js";
import { field, textInput } from "../core/fields.js";
import { text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { Towers } from "./towers.js";

const DISCS = 64;
/** The notches of the slider. An odd number of them lands on positions that look like any other. */
const NOTCHES = 9973n;

export const legend = definePage("legend", { move: text("10^18") }, (page) => {
  const [towers, words] = [new Towers(), caption()];
  let [number, count] = [1n, 1n];

  /** @param {bigint} wanted */
  const go = (wanted) => {
    number = wanted < 1n ? 1n : wanted > count ? count : wanted;
    return page.adjust({ move: String(number) });
  };
  const oninput = () => go((count * BigInt(slider.value)) / NOTCHES);
  const range = { type: "range", min: 0, max: NOTCHES, "aria-label": t("page-hanoi-number") };
  const slider = el("input", { ...range, oninput });
  page.onStep = (direction) =>
    number !== (direction > 0 ? count : 1n) && go(number + BigInt(direction));
  const back = iconButton(t("page-previous"), "previous", () => go(number - 1n));
  const next = iconButton(t("page-next"), "next", () => go(number + 1n));
  const track = div("player-track result", back, slider, next);
  const panel = [
    el("p", {}, t("page-hanoi-story")),
    field(t("page-hanoi-number"), textInput(page.bind("move")), t("page-hanoi-number-help")),
    row(
      button(t("page-hanoi-first-move"), () => page.change({ move: "1" })),
      button(t("page-hanoi-halfway"), () => page.change({ move: "2^63" })),
      button(t("page-hanoi-last-move"), () => page.change({ move: "2^64-1" })),
    ),
  ];
  page.root.append(
    workbench([classed(towers.element, "legend"), dock(words.element, track)], panel),
  );

  return async ({ move }) => {
    const view = await page.ask("hanoi at", { start: DISCS, move });
    [number, count] = [BigInt(view.number), BigInt(view.count)];
    towers.show(view.stacks, 400);
    towers.point(view.move);
    const notch = (number * NOTCHES + count / 2n) / count;
    set(slider, { "aria-valuetext": view.number }).value = String(notch);
    words.say(el("div", {}, markup(view.sentence), aside(markup(view.time))));
  };
});
