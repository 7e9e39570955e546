// Kaprekar numbers: test one and see its square split, or pick one from the list.

import { button, caption, prose, row, workbench } from "../core/controls.js";
import { div, el, markup, refill } from "../core/dom.js";
import { refusal } from "../core/engine.js";
import { choices, field, textInput } from "../core/fields.js";
import { choice, href, text } from "../core/link.js";
import { definePage } from "../core/session.js";
import { labelled, t } from "../core/words.js";
import { DEFINITIONS } from "./constants.js";
import { BASE, POWER, controls } from "./parts.js";

const FIELDS = {
  number: text("297"),
  below: text("10000"),
  base: BASE,
  power: POWER,
  definition: choice(DEFINITIONS),
};

/**
 * The blocks of a power, which draw apart, and their sum.
 * @param {import("./views.js").TestView} view
 */
function split({ power, blocks, sum, kaprekar }) {
  const terms = (blocks ?? ["…"]).flatMap((block, index) => [
    index > 0 && el("span", { class: "kaprekar-plus" }, "+"),
    el("span", { class: "kaprekar-block" }, block),
  ]);
  const total = el("span", { class: `kaprekar-total ${kaprekar ? "ink-good" : ""}` }, `= ${sum}`);
  return [el("p", {}, markup(power)), el("p", { class: "kaprekar-blocks centred" }, terms, total)];
}

export const numbers = definePage("numbers", FIELDS, (page) => {
  const [scene, verdict, count] = [div("kaprekar-split"), caption(), caption()];
  const list = div("kaprekar-list");
  const listing = div("kaprekar-count result", count.element, list);
  const turn = el("a", { class: "button" }, t("page-kaprekar-see-rotations"));
  // The engine picks the definition for a power that has only one.
  const shared = ({ base, power, definition } = page.state) => ({
    base,
    power,
    definition: power === 2 ? definition : null,
  });
  const listed = () => ({ below: page.state.below, ...shared() });

  /** @param {import("./views.js").ListedNumber} choice */
  const pick = ({ number, label }) =>
    button(label, () => {
      scene.scrollIntoView({ block: "nearest" });
      return page.change({ number }, { landmark: true });
    });
  const definitions = choices(
    t("page-kaprekar-cut"),
    labelled("page-kaprekar", DEFINITIONS),
    page.bind("definition"),
  );
  const { base, power, definition } = page.state;
  const make = controls(page);
  const unusual = base !== 10 || power !== 2 || definition !== DEFINITIONS[0];
  const files = make.downloads("numbers", ["csv"], listed);
  const more = make.settings(unusual, definitions, make.power(), make.base(), files);
  const bound = field(t("page-kaprekar-below"), textInput(page.bind("below"), { maxlength: 200 }));
  const entry = make.number();
  page.root.append(workbench([entry, scene, verdict.element, row(turn)], [bound, listing, more]));

  return async ({ number, base, power }) => {
    definitions.disabled = power > 2;
    const view = await page.ask("kaprekar test", { number, ...shared() });
    refill(scene, view, () => split(view));
    scene.classList.toggle("kaprekar-long", view.power.length > 45);
    verdict.say(prose(view.html));
    turn.href = href("kaprekar/rotations", { number, base });
    turn.hidden = !view.kaprekar || power > 2;
    // A bound that is refused leaves the number's verdict standing.
    const found = await page.ask("kaprekar numbers", listed()).catch(refusal);
    if (typeof found === "string") count.say(found, "bad");
    else count.say(prose(found.html));
    refill(list, found, () => typeof found !== "string" && found.numbers.map(pick));
  };
});
