// Pages as they will be printed. They live in a shadow tree, out of reach of the page's own style.
// The screen shows one copy. All of them wait beside it, so that the browser's own Print has them.

import { el, fill, markup, refill } from "../core/dom.js";
import { label } from "./settings.js";

/** The width of the wider paper, in CSS pixels. */
const PAPER_WIDTH = 820;
const RULES = `
  .one { width: ${PAPER_WIDTH}px; transform-origin: top left; }
  @media screen { :host { max-width: ${PAPER_WIDTH}px; margin: auto; overflow: hidden; } .all { display: none; } }
  @media print { :host { height: auto !important; } .one { display: none; } }`;

/** @param {AbortSignal} signal Once it is aborted, the paper's size is no longer set. */
export function preview(signal) {
  const [host, one, all] = [el("div"), el("div", { class: "one" }), el("div", { class: "all" })];
  const shadow = host.attachShadow({ mode: "open" });
  shadow.append(one, all);
  const region = { class: "worksheet-preview", role: "region", "aria-label": label("preview") };
  const element = el("div", { ...region, tabindex: 0 }, host);

  // The content security policy forbids a `style` element, but not these.
  const [style, paper] = [new CSSStyleSheet(), new CSSStyleSheet()];
  shadow.adoptedStyleSheets = [style];
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];

  const fit = () => {
    const scale = Math.min(1, host.clientWidth / PAPER_WIDTH);
    one.style.transform = `scale(${scale})`;
    host.style.height = `${scale * one.offsetHeight}px`;
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(element);
  observer.observe(one);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== paper);
  });

  return {
    element,
    /** @param {import("./views.js").PreviewView} view */
    show(view) {
      style.replaceSync(view.style + RULES);
      paper.replaceSync(view.paper);
      refill(one, view.pages);
      // Nothing scrolls sideways on paper, so nothing there needs the keyboard.
      for (const wide of one.querySelectorAll("[tabindex]")) wide.removeAttribute("tabindex");
      fit();
    },
    /** @param {string} pages */
    print: (pages) => fill(all, markup(pages)),
    /** @param {string} reason What is printed while there are no pages. */
    withhold: (reason) => fill(all, el("p", {}, reason)),
  };
}
