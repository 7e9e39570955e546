// Choose an order and a method, then watch the method work or take a turn at it.

import { aside, button, caption, dock, folded, row, workbench } from "../../core/controls.js";
import { div, el, fill, markup, refill, styled } from "../../core/dom.js";
import { choices, counter } from "../../core/fields.js";
import { exporters } from "../../core/files.js";
import { choice, integer, optional } from "../../core/link.js";
import { player } from "../../core/player.js";
import { definePage } from "../../core/session.js";
import { labelled, t } from "../../core/words.js";
import { LARGEST_ORDER, REQUIRED } from "./constants.js";
import { yourTurn } from "./turn.js";

const MODES = ["watch", "turn"];
const PROPERTIES = ["any", ...REQUIRED];
const FIELDS = {
  order: integer(1, LARGEST_ORDER, 5),
  method: optional,
  property: choice(PROPERTIES),
  seed: optional,
  mode: choice(MODES),
  step: integer(0, 1e6),
};

export const build = definePage("build", FIELDS, (page) => {
  const [words, film] = [caption(), player(page, 2000)];
  const turn = yourTurn(page, words);
  const [title, rule] = [el("h2", { class: "build-title" }), aside("", "build-rule")];
  const [picture, fitting] = [el("div"), div("result")];
  const sheet = div("build-sheet", picture, turn.board);
  const misfits = el("dl", { class: "build-misfits result" });
  /** The method on the stage: the link's if it fits the order, else the usual one. */
  let method = "";

  const [fresh, how] = [{ seed: null, step: 0 }, { landmark: true }];
  const seed = () => String(crypto.getRandomValues(new Uint16Array(1))[0]);
  const vary = () => page.change({ seed: seed(), step: 0 }, how);
  const usual = button(t("page-build-usual"), () => page.change(fresh, how));
  const another = button(t("page-build-another"), vary, { icon: "dice" });
  const square = ({ order, property, seed } = page.state) =>
    property === "any"
      ? { order, method: method || null, seed }
      : { order, require: property, seed };
  const files = exporters(
    () => `${title.textContent} ${page.state.order}`,
    ["svg", "csv", "latex"],
    (format) => page.file("magic build", square(), format),
  );
  /** @type {(name: "mode" | "property", names: string[], reset: object) => HTMLElement} */
  const chooser = (name, names, reset) =>
    choices(t(`page-build-${name}`), labelled("page-build", names), page.bind(name, reset, how));
  const whyNot = folded(t("page-build-misfits"), misfits);
  const panel = [
    counter(t("page-order"), FIELDS.order, page.bind("order", fresh, how)),
    chooser("mode", MODES, { step: 0 }),
    chooser("property", PROPERTIES, fresh),
    fitting,
    div("result", row(another, usual)),
    el("div", {}, whyNot, folded(t("page-build-keep"), files)),
  ];
  const stage = [
    title,
    turn.prompt,
    div("wide build-scene", sheet),
    words.element,
    dock(null, film.element, turn.controls),
    rule,
  ];
  page.root.append(workbench(stage, panel, "build"));
  page.onStep = (direction) => (page.state.mode === "turn" ? turn : film).step(direction);

  return async (state) => {
    const listed = await page.ask("magic methods", { order: state.order });
    const fits = listed.methods.filter(({ applies }) => applies);
    method = fits.find(({ name }) => name === state.method)?.name ?? listed.usual ?? "";
    /** @type {[string, string][]} */
    const options = fits.map(({ name, title }) => [name, title]);
    const binding = { watch() {}, set: page.bind("method", fresh, how).set };
    refill(
      fitting,
      listed,
      () => fits.length > 0 && choices(t("page-build-fitting"), options, binding),
    );
    for (const radio of fitting.querySelectorAll("input")) radio.checked = radio.value === method;
    const others = listed.methods.filter(({ applies }) => !applies);
    refill(misfits, listed, () =>
      others.flatMap((it) => [el("dt", {}, it.title), el("dd", {}, markup(it.reason))]),
    );

    // A property chooses its own construction.
    fitting.hidden = whyNot.hidden = state.property !== "any";

    // Where no square exists, as at order 2, the refusal is the proof.
    const playing = state.mode === "turn";
    const view = await page.ask("magic lesson", { ...square(), at: state.step, turn: playing });
    fill(title, view.title);
    refill(rule, view.rule);
    refill(picture, view.picture);
    [another.hidden, usual.hidden, film.element.hidden] = [!view.choices, !state.seed, playing];
    for (const part of [turn.prompt, turn.board, turn.controls]) part.hidden = !playing;
    sheet.classList.toggle("build-turn", playing);
    sheet.classList.toggle("build-won", playing && !view.question);
    const [left, top, width, height] = view.board;
    styled(sheet, { left, top, width, height, order: state.order });
    if (playing) turn.show(view);
    else film.show(view.count);
    const tone = view.verdict ? (view.verdict.magic ? "good" : "accent") : "plain";
    words.say(el("span", {}, markup(`${view.sentence} ${view.verdict?.text ?? ""}`)), tone);
  };
});
