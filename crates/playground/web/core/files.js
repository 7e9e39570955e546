// What leaves the page: a download, or the clipboard.

import { el } from "./dom.js";
import { toast } from "./notices.js";
import { t } from "./words.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A classroom's server is plain HTTP, where browsers withhold the modern way.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    const area = document.body.appendChild(el("textarea", { class: "unseen" }, text));
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    if (!copied) return toast(t("page-not-copied"));
  }
  toast(t("page-copied"));
}
