// Making elements. A string given here is always text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes `onclick` and its like are listeners; `false`,
 *   `null` and `undefined` are left out.
 * @param {(Child | Child[])[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/** @type {(classes: string, ...children: (Child | Child[])[]) => HTMLDivElement} */
export const div = (classes, ...children) => el("div", { class: classes }, ...children);

/**
 * The same as `el`, for SVG.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {(Child | Child[])[]} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.flat().filter(Boolean)));
  return element;
}

/**
 * Markup from the engine, which has escaped all that users typed. Never pass it anything else.
 * @param {string} rendered
 */
export function markup(rendered) {
  const template = document.createElement("template");
  template.innerHTML = rendered;
  return template.content;
}

/** @type {WeakMap<Element, unknown>} */
const filledFrom = new WeakMap();

/**
 * Fills an element unless it was last filled from the same source, which keeps the focus inside
 * it and spares a screen reader the same words.
 * @template {Element} T
 * @param {T} element
 * @param {unknown} source The engine's markup, unless `make` is given.
 * @param {() => Child | Child[]} make
 */
export function refill(element, source, make = () => markup(String(source ?? ""))) {
  if (!filledFrom.has(element) || filledFrom.get(element) !== source) fill(element, make());
  filledFrom.set(element, source);
  return element;
}

/**
 * An element's children, made anew only when their number changes, which keeps the focus.
 * @template {Element} T
 * @param {Element} parent
 * @param {number} length
 * @param {(index: number) => T} make
 */
export function keep(parent, length, make) {
  const made = () => Array.from({ length }, (_, index) => make(index));
  return /** @type {T[]} */ ([...refill(parent, length, made).children]);
}

/** @type {<T extends Element>(element: T, ...classes: string[]) => T} */
export const classed = (element, ...classes) => (element.classList.add(...classes), element);

/** @type {<T extends ElementCSSInlineStyle>(element: T, values: object) => T} Sets CSS variables. */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, value);
  return element;
}

let named = 0;

/** An `id` that no other element has. */
export const freshId = () => `id${++named}`;

/** Whether the user has asked for less motion. */
export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Sets attributes as `el` does; `false`, `null` and `undefined` remove one.
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, unknown>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if ((value ?? false) !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    } else {
      element.removeAttribute(name);
    }
  }
  return element;
}
