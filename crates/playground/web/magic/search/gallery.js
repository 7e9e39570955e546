// The 880 squares of order 4, to browse by property and by the pattern of their pairs.

import { button, choices, enable, row, workbench } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { copy } from "../../core/files.js";
import { t } from "../../core/words.js";

const PROPERTIES = ["any", "quarters", "associative", "pandiagonal"];

/**
 * Makes one toggle button of each item. Those already there are reused, so the focus stays.
 * @template Item
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {(button: HTMLElement, item: Item, index: number) => void} update
 */
function buttonsFor(parent, items, update) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  items.forEach((item, index) => {
    const known = /** @type {HTMLElement | undefined} */ (parent.children[index]);
    update(
      known ?? parent.appendChild(el("button", { type: "button", class: "gallery-tile" })),
      item,
      index,
    );
  });
}

/** @type {import("../../core/page.js").Page} */
export const gallery = {
  id: "gallery",
  async mount(page) {
    const portrait = el("div", { class: "gallery-portrait" });
    const story = el("div", { class: "gallery-story", "aria-live": "polite" });
    const shelf = el("div", { class: "gallery-shelf no-print" });
    const patterns = el("div", { class: "gallery-patterns" });
    const meaning = el("p", { class: "gallery-meaning" });
    const range = el("span", { class: "gallery-range", role: "status" });
    /** @type {{ property: string, pattern?: string | number | null, square?: string | number | null }} */
    const state = {
      property: page.link.choice("property", PROPERTIES),
      pattern: page.link.text("pattern") || null,
      square: page.link.text("square") || null,
    };
    /** @type {any} */
    let view;

    /** @param {Partial<typeof state>} changes */
    const show = async (changes) => {
      view = await page.ask("magic gallery", Object.assign(state, changes), { lane: "gallery" });
      const { chosen } = view;
      page.link.set(Object.assign(state, { pattern: view.pattern, square: chosen.number }));
      fill(portrait, markup(chosen.svg));
      const facts = chosen.facts.map((/** @type {string} */ fact) => el("li", {}, markup(fact)));
      fill(story, el("h2", {}, chosen.title), el("ul", {}, facts), markup(chosen.pairs));
      fill(meaning, view.meaning);
      fill(range, view.range);
      enable(earlier, view.earlier !== null);
      enable(later, view.later !== null);
      buttonsFor(shelf, view.shelf, (tile, { number, label, cells }) => {
        const numbers = cells.map((/** @type {number} */ cell) => el("span", {}, String(cell)));
        const face = el("span", { class: "gallery-cells", "aria-hidden": "true" }, numbers);
        fill(tile, face, el("span", { class: "unseen" }, label));
        tile.ariaPressed = String(number === chosen.number);
        tile.onclick = () => show({ square: number });
      });
      buttonsFor(patterns, view.patterns, (tile, { count, svg }, index) => {
        const pressed = view.pattern === index + 1;
        fill(tile, markup(svg), el("span", { "aria-hidden": "true" }, String(count)));
        tile.ariaPressed = String(pressed);
        enable(tile, count > 0);
        tile.onclick = () =>
          count > 0 && show({ pattern: pressed ? null : index + 1, square: null });
      });
    };
    /** @param {"earlier" | "later" | "previous" | "next"} way */
    const go = (way) => page.inTurn(() => (view[way] ? show({ square: view[way] }) : undefined));
    const earlier = button(t("page-gallery-earlier"), () => go("earlier"), {
      icon: "previous",
      iconOnly: true,
    });
    const later = button(t("page-gallery-later"), () => go("later"), {
      icon: "next",
      iconOnly: true,
    });
    page.onStep = (direction) => go(direction > 0 ? "next" : "previous");

    await show({});
    /** @type {[string, string][]} */
    const options = PROPERTIES.map((name) => [name, t(`page-gallery-${name}`)]);
    const pager = el("div", { class: "row gallery-pager no-print" }, earlier, range, later);
    page.root.append(
      workbench(
        [
          el(
            "div",
            { class: "gallery" },
            el("div", { class: "gallery-chosen" }, portrait, story),
            el("div", {}, shelf, pager),
          ),
        ],
        [
          choices(t("page-gallery-property"), options, state.property, (property) =>
            show({ property, square: null }),
          ),
          meaning,
          el("fieldset", { class: "field" }, el("legend", {}, t("page-gallery-pattern")), patterns),
          row(button(t("page-gallery-copy"), () => copy(view.chosen.rows), { icon: "copy" })),
        ],
      ),
    );
  },
};
