// What leaves the page: a download, or the clipboard.

import { button, row } from "./controls.js";
import { el, set } from "./dom.js";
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
  const text = Promise.resolve(coming);
  const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    // A classroom's server is plain HTTP, where browsers withhold the modern way.
    if (!copyBySelection(await text)) return onRefusal(await text);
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
  const retry = button(t("page-copy"), again, { primary: true });
  const box = dialog(t("page-not-copied"), [area], retry);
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
    const title = t(copied ? "page-copy-as" : "page-download", { format: short });
    const control = button(short, action, { icon: copied ? "copy" : "download" });
    return set(control, { title, "aria-label": title });
  };
  return row(formats.map(exporter));
}
