// What floats over any page: work in progress, a refusal, a passing word.

import { button, iconButton, row } from "./controls.js";
import { div, el, fill } from "./dom.js";
import { Cancelled, Refusal, Unreachable, send } from "./engine.js";
import { BrokenLink } from "./link.js";
import { lang, t } from "./words.js";

/** Work shorter than this shows nothing. */
const PATIENCE = 300;

const working = el("div", { role: "status" });
const alerts = el("div", { role: "alert" });
const toasts = el("div", { role: "status" });
const spoken = el("div", { class: "unseen", "aria-live": "polite" });

/** Put once in the document. */
export const notices = div("notices", working, alerts, toasts, spoken);

/** @param {string} words For screen readers alone. */
export const announce = (words) => fill(spoken, el("p", {}, words));

/** @param {string} words */
export function toast(words) {
  const notice = div("notice toast", words);
  fill(toasts, notice);
  setTimeout(() => notice.remove(), 3000);
}

/** @param {string} words */
export function showAlert(words) {
  const close = iconButton(t("page-close"), "close", clearAlert);
  fill(alerts, div("notice refusal", el("span", {}, words), close));
}

export const clearAlert = () => fill(alerts);

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof BrokenLink) return t("page-link-part", { part: error.message.slice(0, 60) });
  if (error instanceof Refusal) return error.message;
  if (error instanceof Cancelled) return t("page-cancelled");
  if (!(error instanceof Unreachable)) console.error(error);
  return t("page-failure");
}

/**
 * A box over the page, until it is closed.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {import("./dom.js").Child[]} actions
 */
export function dialog(title, content, ...actions) {
  const close = button(t("page-close"), () => box.close());
  const attributes = { "aria-label": title, onclose: () => box.remove() };
  /** @type {HTMLDialogElement} */
  const box = el("dialog", attributes, el("h2", {}, title), content, row(close, actions));
  document.body.append(box);
  box.showModal();
  return box;
}

/** @type {Set<AbortController>} One for each request under way. */
const pending = new Set();

/**
 * Sends a request. Once it is slow, its progress shows, with a button that cancels all work.
 * @param {{ command: string, args: import("./engine.js").Args, format?: string }} request
 * @param {AbortSignal} signal
 */
export async function follow(request, signal) {
  if (signal.aborted) throw new Cancelled();
  const work = new AbortController();
  signal.addEventListener("abort", () => work.abort());
  const bar = el("progress", { "aria-label": t("page-working") });
  const stop = button(t("page-cancel"), () => pending.forEach((work) => work.abort()));
  const notice = div("notice", t("page-working"), bar, stop);
  const timer = setTimeout(() => working.append(notice), PATIENCE);
  document.body.dataset.pending = String(pending.add(work).size);
  clearAlert();
  try {
    return await send({ ...request, lang: lang() }, work.signal, (done, total) => {
      if (total > 0) bar.value = done / total;
    });
  } finally {
    clearTimeout(timer);
    notice.remove();
    pending.delete(work);
    document.body.dataset.pending = String(pending.size);
  }
}
