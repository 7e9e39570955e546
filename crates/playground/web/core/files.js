// What leaves the page: a download, or the clipboard.

import { button, row } from "./controls.js";
import { el } from "./dom.js";
import { dialog, toast } from "./notices.js";
import { t } from "./words.js";

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Call it in the click itself, with a promise if the text is still to come: Safari refuses later.
 * @param {string | Promise<string>} coming
 */
export async function copy(coming, onRefusal = offer) {
  try {
    if (typeof coming === "string") await navigator.clipboard.writeText(coming);
    else {
      const blob = coming.then((text) => new Blob([text], { type: "text/plain" }));
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    }
  } catch {
    // A classroom's server is plain HTTP, where browsers withhold the modern way.
    const text = typeof coming === "string" ? coming : await coming;
    if (!copyBySelection(text)) return onRefusal(text);
  }
  toast(t("page-copied"));
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const parent = document.querySelector("dialog[open]") ?? document.body;
  const area = parent.appendChild(el("textarea", { class: "unseen" }, text));
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

/** @param {string} text The browser has refused it; another click, or the user's own keys, will do. */
function offer(text) {
  const area = el("textarea", { rows: 6, readonly: true, "aria-label": t("page-copy") }, text);
  const again = () => copyBySelection(text) && (box.close(), toast(t("page-copied")));
  const box = dialog(
    t("page-not-copied"),
    [area],
    button(t("page-copy"), again, { primary: true }),
  );
  area.select();
}

/**
 * A button for each format: LaTeX is copied, and the others are saved.
 * @param {() => string} name Of the file, without its extension.
 * @param {string[]} formats
 * @param {(format: string) => Promise<string>} file
 */
export function exporters(name, formats, file) {
  const exporter = (/** @type {string} */ format) => {
    const copied = format === "latex";
    const short = copied ? "LaTeX" : format.toUpperCase();
    const save = async () => download(`${name()}.${format}`, await file(format));
    const action = copied ? () => copy(file(format)) : save;
    const control = button(short, action, { icon: copied ? "copy" : "download" });
    control.title = copied
      ? t("page-copy-as", { format: short })
      : t("page-download", { format: short });
    control.setAttribute("aria-label", control.title);
    return control;
  };
  return row(formats.map(exporter));
}
