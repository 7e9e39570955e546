// The language and the theme: the browser's, until the user picks another on this device.

import { recall, remember } from "../core/storage.js";
import { LANGUAGES } from "./constants.js";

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
