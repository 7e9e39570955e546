// A Kaprekar number's digits on a wheel: each turn gives back another turn.

import { button, caption, dock, iconButton, workbench } from "../core/controls.js";
import { div, el, markup, refill, styled, svg } from "../core/dom.js";
import { integer, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { t } from "../core/words.js";
import { BASE, POWER, controls } from "./parts.js";

const FIELDS = { number: text("297"), base: BASE, power: POWER, turn: integer(0, 999) };
const RADIUS = 100;

/**
 * The number is read clockwise from the pointer at the top.
 * @param {string[]} digits
 */
function wheel(digits) {
  const size = Math.min(30, (2.7 * RADIUS) / digits.length);
  const beads = digits.map((digit, place) => {
    const height = size / digit.length;
    const text = svg("text", { y: 0.42 * height, "font-size": 1.2 * height }, digit);
    const bead = svg("g", { class: "kaprekar-bead" }, svg("circle", { r: size }), text);
    return styled(bead, { place });
  });
  const picture = svg(
    "svg",
    { class: "kaprekar-wheel", viewBox: "-140 -158 280 298", "aria-hidden": "true" },
    svg("circle", { class: "kaprekar-rim", r: RADIUS }),
    svg("path", { class: "kaprekar-pointer", d: "M-11 -154H11L0 -136Z" }),
    svg("path", { class: "kaprekar-reading", d: "M0 -46A46 46 0 1 1 -46 0m-8 11l8 -11l10 9" }),
    beads,
  );
  return styled(picture, { count: digits.length });
}

export const rotations = definePage("rotations", FIELDS, (page) => {
  const [scene, words] = [el("div"), caption()];
  const rule = div("prose kaprekar-remarks result");
  // Whole rounds are counted too, so that the wheel keeps turning the same way.
  let [count, rounds] = [0, 0];

  /** @param {number} places */
  function turn(places) {
    if (count === 0) return;
    const wanted = (page.state.turn % count) + places;
    rounds += Math.floor(wanted / count);
    return page.adjust({ turn: (wanted + count) % count });
  }

  page.onStep = (direction) => {
    const wanted = page.state.turn + direction;
    return wanted >= 0 && wanted < count && turn(direction);
  };
  const make = controls(page, { turn: 0 });
  const keys = dock(
    null,
    iconButton(t("page-kaprekar-turn-back"), "previous", () => turn(-1)),
    button(t("page-kaprekar-turn"), () => turn(1), { icon: "redo", primary: true }),
  );
  const stage = [make.number(), div("kaprekar-wheelhouse centred", scene, words.element), keys];
  const unusual = page.state.base !== 10 || page.state.power !== 2;
  const more = make.settings(unusual, make.power(), make.base());
  page.root.append(workbench(stage, [make.examples(["703", "4879", "142857"]), more, rule]));

  return async ({ turn, ...number }) => {
    const view = await page.ask("kaprekar rotations", number);
    count = view.turns.length;
    refill(scene, view, () => ((rounds = 0), count > 0 && wheel(view.digits)));
    refill(rule, count > 0 ? view.html : "");
    keys.hidden = count === 0;
    if (count === 0) return words.say(markup(view.html));
    const { title, lines, outcome, landing } = view.turns[turn % count];
    styled(scene, { turned: rounds * count + turn });
    for (const [place, bead] of scene.querySelectorAll("g").entries()) {
      bead.classList.toggle("kaprekar-landing", place === landing);
    }
    const sums = lines.map((line) => el("p", {}, markup(line)));
    const result = el("p", { class: "note note-good" }, markup(outcome));
    words.say(div("kaprekar-turn", el("p", { class: "lead" }, title), sums, result));
  };
});
