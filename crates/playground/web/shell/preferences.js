// The language and the theme: the browser's, until the user picks another on this device.

import { LANGUAGES } from "../core/words.js";

const PREFIX = "recrea.v1.";

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
  } catch {
    // Where storage is forbidden, the choice lasts until the page is closed.
  }
}

export function preferredLanguage() {
  const wanted = [recall("lang") ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

const root = document.documentElement;

export function applyTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (root.dataset.theme = recall("theme") ?? (dark.matches ? "dark" : "light"));
  dark.addEventListener("change", follow);
  follow();
}

export function switchTheme() {
  root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}
