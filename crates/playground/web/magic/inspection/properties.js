// The editor's list of properties, and the groups of cells of the chosen one, shown in turn.

import { aside, button, iconButton } from "../../core/controls.js";
import { div, el, fill, markup, refill, set } from "../../core/dom.js";
import { group } from "../../core/fields.js";
import { t } from "../../core/words.js";

/** @typedef {import("./views.js").EditorView} View */

/** @param {(name: string) => unknown} onChoose */
export function propertyList(onChoose) {
  const chips = div("chips");
  const later = aside(t("page-editor-properties-later"));
  return {
    element: div("result projected", group(t("page-editor-properties"), chips)),
    /** @type {(properties: View["properties"], chosen: string) => void} */
    show(properties, chosen) {
      refill(chips, properties.map(({ name }) => name).join(), () =>
        properties.length
          ? properties.map(({ name, label }) => button(label, () => onChoose(name)))
          : later,
      );
      properties.forEach(({ name, label, reason }, index) =>
        set(chips.children[index], {
          class: `button editor-property ${reason ? "" : "editor-held"}`,
          "aria-pressed": String(name === chosen),
          "aria-label": `${label}, ${reason ? t("page-editor-no") : t("page-editor-yes")}`,
        }),
      );
    },
  };
}

/** @param {(direction: 1 | -1) => unknown} onStep */
export function groupViewer(onStep) {
  const [meaning, reason] = [el("p"), aside()];
  const calculation = el("div", { role: "status" });
  const back = iconButton(t("page-editor-previous"), "previous", () => onStep(-1));
  const next = iconButton(t("page-editor-next"), "next", () => onStep(1));
  const stepper = div("editor-stepper", back, calculation, next);
  const element = el("div", { class: "editor-groups", hidden: true }, stepper, meaning, reason);
  return {
    element,
    /** @type {(view: View, chosen: string, index: number) => void} */
    show({ properties, groups }, chosen, index) {
      const [property, shown] = [properties.find(({ name }) => name === chosen), groups[index]];
      element.hidden = !property;
      fill(meaning, property?.meaning);
      refill(reason, property?.reason);
      const note = { class: `note note-${shown?.agrees ? "good" : "bad"}` };
      const rank = el("small", {}, `${index + 1} / ${groups.length}`);
      fill(calculation, shown && [el("div", note, markup(shown.html)), rank]);
    },
  };
}
