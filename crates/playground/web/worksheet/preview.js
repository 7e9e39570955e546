// Pages as they will be printed. They live in a shadow tree, out of reach of the page's own style.

import { el, fill, markup } from "../core/dom.js";
import { t } from "../core/words.js";

/** The width of the wider paper, in CSS pixels. */
const PAPER_WIDTH = 820;

/** @param {AbortSignal} signal Once it is aborted, the paper's size is no longer set. */
export function preview(signal) {
  const host = el("div", { class: "worksheet-pages" });
  const shadow = host.attachShadow({ mode: "open" });
  const name = t("page-worksheet-preview");
  const region = { class: "worksheet-preview", role: "region", "aria-label": name, tabindex: 0 };
  const element = el("div", region, host);

  // The content security policy forbids a `style` element, but not these.
  const [style, paper] = [new CSSStyleSheet(), new CSSStyleSheet()];
  shadow.adoptedStyleSheets = [style];
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, paper];

  const observer = new ResizeObserver(([{ contentRect }]) => {
    host.style.setProperty("--zoom", String(Math.min(1, contentRect.width / PAPER_WIDTH)));
  });
  observer.observe(element);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== paper);
  });

  return {
    element,
    /** @param {{ pages: string, style: string, paper: string }} view */
    show(view) {
      style.replaceSync(view.style);
      paper.replaceSync(view.paper);
      const pages = fill(el("div"), markup(view.pages));
      // Nothing scrolls sideways on paper, so nothing there needs the keyboard.
      for (const wide of pages.querySelectorAll("[tabindex]")) wide.removeAttribute("tabindex");
      shadow.replaceChildren(pages);
    },
  };
}
