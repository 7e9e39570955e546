// What floats over any page: work in progress, a refusal, a passing word.

import { button, iconButton, row } from "./controls.js";
import { el, fill } from "./dom.js";
import { Cancelled, Refusal, Unreachable } from "./engine.js";
import { BrokenLink } from "./link.js";
import { t } from "./words.js";

/** Work shorter than this shows nothing. */
const PATIENCE = 500;

const working = el("div", { role: "status" });
const alerts = el("div", { role: "alert" });
const toasts = el("div", { role: "status" });
const spoken = el("div", { class: "unseen", "aria-live": "polite" });

/** Put once in the document. */
export const notices = el("div", { class: "notices" }, working, alerts, toasts, spoken);

/**
 * Says something to screen readers alone.
 * @param {string} words
 */
export function announce(words) {
  fill(spoken, el("p", {}, words));
}

/** @param {string} words */
export function toast(words) {
  const notice = el("div", { class: "notice toast" }, words);
  fill(toasts, notice);
  setTimeout(() => notice.remove(), 3000);
}

/** @param {string} words */
export function showAlert(words) {
  const close = iconButton(t("page-close"), "close", clearAlert);
  fill(alerts, el("div", { class: "notice refusal" }, el("span", {}, words), close));
}

export function clearAlert() {
  fill(alerts);
}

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

/** @type {Set<() => void>} What cancels each piece of work under way. */
const pending = new Set();

/**
 * Follows one piece of work, and offers to cancel all work once it is slow.
 * @param {() => void} cancel
 */
export function track(cancel) {
  const bar = el("progress", { "aria-label": t("page-working") });
  const stop = button(t("page-cancel"), () => pending.forEach((cancel) => cancel()));
  const notice = el("div", { class: "notice" }, t("page-working"), bar, stop);
  const timer = setTimeout(() => working.append(notice), PATIENCE);
  document.body.dataset.pending = String(pending.add(cancel).size);
  return {
    /** @type {import("./engine.js").Progress} */
    progress(done, total) {
      if (total > 0) bar.value = done / total;
    },
    finish() {
      clearTimeout(timer);
      notice.remove();
      pending.delete(cancel);
      document.body.dataset.pending = String(pending.size);
    },
  };
}
