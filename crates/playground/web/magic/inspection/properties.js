// The editor's list of properties, and the groups of cells of the chosen one, shown in turn.

import { button } from "../../core/controls.js";
import { el, fill, freshId, markup } from "../../core/dom.js";
import { t } from "../../core/words.js";

/**
 * @typedef {{ name: string, label: string, meaning: string, reason: string | null }} Property
 *   The reason says why the square lacks it.
 * @typedef {{ cells: number[], html: string, agrees: boolean }} Group
 */

/** @param {(name: string) => unknown} onChoose Given "" when the choice is undone. */
export function propertyList(onChoose) {
  const title = el("div", { id: freshId(), class: "editor-title" }, t("page-editor-properties"));
  const chips = el("div", { class: "chips" });
  const element = el("div", { role: "group", "aria-labelledby": title.id }, title, chips);
  let listed = "none";
  return {
    element,
    /**
     * @param {Property[]} properties
     * @param {string} chosen
     */
    show(properties, chosen) {
      // The buttons are kept while they are the same, and the focus with them.
      const names = properties.map(({ name }) => name).join();
      if (names !== listed) {
        const later = el("p", { class: "inspection-how" }, t("page-editor-properties-later"));
        fill(chips, names ? properties.map(chip) : later);
        listed = names;
      }
      properties.forEach(({ name, label, reason }, index) => {
        const control = chips.children[index];
        control.ariaPressed = String(name === chosen);
        control.classList.toggle("editor-held", !reason);
        control.ariaLabel = `${label}, ${reason ? t("page-editor-no") : t("page-editor-yes")}`;
      });
    },
  };

  /** @param {Property} property */
  function chip({ name, label }) {
    const control = button(label, () => onChoose(control.ariaPressed === "true" ? "" : name));
    control.classList.add("editor-property");
    return control;
  }
}

/** @param {(direction: 1 | -1) => unknown} onStep */
export function groupViewer(onStep) {
  const [meaning, reason] = [el("p"), el("p", { class: "inspection-how" })];
  const calculation = el("div", { role: "status" });
  const arrow = (/** @type {1 | -1} */ direction, /** @type {string} */ label) =>
    button(label, () => onStep(direction), {
      icon: direction < 0 ? "previous" : "next",
      iconOnly: true,
    });
  const arrows = [arrow(-1, t("page-editor-previous")), arrow(1, t("page-editor-next"))];
  const stepper = el("div", { class: "editor-stepper" }, arrows[0], calculation, arrows[1]);
  const element = el("div", { class: "editor-groups", hidden: true }, stepper, meaning, reason);
  return {
    element,
    /**
     * @param {Property | undefined} property
     * @param {Group[]} groups
     * @param {number} index
     */
    show(property, groups, index) {
      element.hidden = !property;
      const group = groups[index];
      fill(meaning, property?.meaning);
      fill(reason, property?.reason && markup(property.reason));
      const rank = el("small", {}, `${index + 1} / ${groups.length}`);
      const tone = group?.agrees ? "good" : "bad";
      fill(
        calculation,
        group && [el("div", { class: `note note-${tone}` }, markup(group.html)), rank],
      );
    },
  };
}
