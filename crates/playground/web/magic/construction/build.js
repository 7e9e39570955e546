// Choose an order and a method, then watch the method work or take a turn at it.

import { button, caption, dock, folded, row, workbench } from "../../core/controls.js";
import { el, fill, markup, refill } from "../../core/dom.js";
import { choices, counter } from "../../core/fields.js";
import { exporters } from "../../core/files.js";
import { choice, integer, optional } from "../../core/link.js";
import { player } from "../../core/player.js";
import { definePage } from "../../core/session.js";
import { t } from "../../core/words.js";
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
  const [title, rule] = [
    el("h2", { class: "build-title" }),
    el("p", { class: "build-rule aside" }),
  ];
  const [picture, fitting] = [el("div"), el("div", { class: "result" })];
  const sheet = el("div", { class: "build-sheet" }, picture, turn.board);
  const misfits = el("dl", { class: "build-misfits result" });
  /** The method on the stage: the link's if it fits the order, else the usual one. */
  let method = "";

  const [fresh, how] = [{ seed: null, step: 0 }, { landmark: true }];
  const draw = () => String(crypto.getRandomValues(new Uint16Array(1))[0]);
  const usual = button(t("page-build-usual"), () => page.change(fresh, how));
  const another = button(
    t("page-build-another"),
    () => page.change({ seed: draw(), step: 0 }, how),
    {
      icon: "dice",
    },
  );
  const square = ({ order, property, seed } = page.state) =>
    property === "any"
      ? { order, method: method || null, seed }
      : { order, require: property, seed };
  const files = exporters(
    () => `${title.textContent} ${page.state.order}`,
    ["svg", "csv", "latex"],
    (format) => page.file("magic build", square(), format),
  );
  const modes = choices(
    t("page-build-mode"),
    MODES.map((mode) => [mode, t(`page-build-${mode}`)]),
    page.bind("mode", { step: 0 }, how),
  );
  const properties = choices(
    t("page-build-property"),
    PROPERTIES.map((name) => [name, t(`page-build-${name}`)]),
    page.bind("property", fresh, how),
  );
  const whyNot = folded(t("page-build-misfits"), misfits);
  const panel = [
    counter(t("page-order"), { min: 1, max: LARGEST_ORDER }, page.bind("order", fresh, how)),
    modes,
    properties,
    fitting,
    el("div", { class: "result" }, row(another, usual)),
    el("div", {}, whyNot, folded(t("page-build-keep"), files)),
  ];
  turn.controls.classList.add("result");
  const stage = [
    title,
    turn.prompt,
    el("div", { class: "wide build-scene" }, sheet),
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
    refill(fitting, listed, () => {
      const binding = {
        watch() {},
        set: (/** @type {string} */ method) => page.change({ ...fresh, method }, how),
      };
      return (
        fits.length > 0 &&
        choices(
          t("page-build-fitting"),
          fits.map((it) => [it.name, it.title]),
          binding,
        )
      );
    });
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
    sheet.className = `build-sheet ${playing ? "build-turn" : ""} ${playing && !view.question ? "build-won" : ""}`;
    if (playing) {
      const [left, top, width, height] = view.board;
      for (const [name, value] of Object.entries({
        left,
        top,
        width,
        height,
        order: state.order,
      })) {
        sheet.style.setProperty(`--${name}`, String(value));
      }
      turn.show(view);
    } else {
      film.show(view.count);
    }
    const tone = view.verdict ? (view.verdict.magic ? "good" : "accent") : "plain";
    words.say(el("span", {}, markup(`${view.sentence} ${view.verdict?.text ?? ""}`)), tone);
  };
});
