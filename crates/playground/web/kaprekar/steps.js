// Type a number, and watch the routine take it to its cycle.

import { button, caption, dock, prose, workbench } from "../core/controls.js";
import { div, el, fill, refill } from "../core/dom.js";
import { choices, field, select } from "../core/fields.js";
import { choice, integer, text } from "../core/link.js";
import { player } from "../core/player.js";
import { definePage } from "../core/session.js";
import { labelled, t } from "../core/words.js";
import { MOST_DIGITS, ZEROS } from "./constants.js";
import { BASE, controls } from "./parts.js";
import { path } from "./path.js";
import { PHASES, slate } from "./slate.js";

const WIDTHS = ["", ...Array.from({ length: MOST_DIGITS }, (_, index) => String(index + 1))];
const FIELDS = {
  number: text("3524"),
  base: BASE,
  width: choice(WIDTHS),
  zeros: choice(ZEROS),
  step: integer(0, 1e5),
};

export const steps = definePage("steps", FIELDS, (page) => {
  const [board, words, film] = [slate(), caption(), player(page, 1400)];
  const trail = div("kaprekar-trail");
  const remarks = div("prose kaprekar-remarks result");
  const fresh = { step: 0 };
  const make = controls(page, fresh);

  const start = () => page.adjust(fresh).then(() => page.inTurn(film.play));
  const go = button(t("page-kaprekar-go"), start, { primary: true });
  const entry = make.number(go);
  entry.onkeydown = ({ key, target }) => void (key === "Enter" && target !== go && start());
  const widths = select(
    WIDTHS.map((width) => [width, width || t("page-kaprekar-as-typed")]),
    page.bind("width", fresh),
  );
  const { base, width, zeros } = page.state;
  const more = make.settings(
    base !== 10 || width !== "" || zeros !== ZEROS[0],
    make.base(),
    field(t("page-kaprekar-width"), widths),
    choices(t("page-kaprekar-zeros"), labelled("page-kaprekar", ZEROS), page.bind("zeros", fresh)),
  );
  const desk = div("kaprekar-desk", board.element);
  const lead = el("p", { class: "lead" }, t("page-kaprekar-steps-lead"));
  const panel = [lead, make.examples(["231", "2111", "42", "54321"]), more, remarks];
  page.root.append(workbench([entry, desk, trail, dock(words.element, film.element)], panel));

  return async ({ number, base, width, zeros }) => {
    const orbit = await page.ask("kaprekar steps", { number, base, width: width || null, zeros });
    const frame = film.show(orbit.steps.length * PHASES);
    const index = Math.min(Math.floor(frame / PHASES), orbit.steps.length - 1);
    const [step, phase] = [orbit.steps[index], frame - index * PHASES];
    board.show(step, Math.min(phase, PHASES - 1), film.duration());
    fill(trail, path(orbit, index + (phase >= PHASES - 1 ? 1 : 0)));
    refill(remarks, phase === PHASES ? orbit.remarks : "");
    const nines = step.nines && el("small", {}, t("page-kaprekar-nines", { sum: step.nines }));
    const sentences = [
      () => t(index ? "page-kaprekar-again" : "page-kaprekar-start", { number: step.number }),
      () => step.sorting,
      () => div("kaprekar-result", step.subtracting, nines),
      () => prose(orbit.conclusion),
    ];
    words.say(sentences[phase]());
  };
});
