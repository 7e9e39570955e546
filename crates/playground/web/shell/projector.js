// Projector mode: full screen, large type, and one step for each press of a clicker.

import { iconButton } from "../core/controls.js";
import { set } from "../core/dom.js";
import { t } from "../core/words.js";

const classes = document.documentElement.classList;
const projecting = () => classes.contains("projector");

/**
 * @param {"projector" | "settings"} name A class of the document, and the id of its button.
 * @param {boolean} on
 */
function turn(name, on = !classes.contains(name)) {
  classes.toggle(name, on);
  document.getElementById(name)?.setAttribute("aria-pressed", String(on));
}

function switchProjector() {
  turn("projector");
  // A browser that refuses full screen still gives the large type.
  if (projecting()) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** The switch of projector mode, and that of the settings, which it folds away. */
export function projectorButtons() {
  /** @type {(name: "projector" | "settings", label: string, action: () => unknown) => HTMLElement} */
  const lever = (name, label, action) =>
    set(iconButton(label, name, action), { id: name, "aria-pressed": `${classes.contains(name)}` });
  return [
    lever("settings", t("page-settings"), () => turn("settings")),
    lever("projector", t("page-projector"), switchProjector),
  ];
}

/** @param {1 | -1} direction A page with no steps is read a screen at a time. */
function scroll(direction) {
  const before = scrollY;
  scrollBy(0, direction * 0.8 * innerHeight);
  return Math.abs(scrollY - before) > 1;
}

/** @param {() => ((direction: 1 | -1) => unknown) | null | undefined} stepper The page's. */
export function listenToClicker(stepper) {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) turn("projector", false);
  });
  /** @param {KeyboardEvent} event */
  const press = async (event) => {
    if (!projecting() || event.ctrlKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Escape") switchProjector();
    if (!["PageDown", "PageUp"].includes(event.key)) return;
    event.preventDefault();
    const direction = event.key === "PageDown" ? 1 : -1;
    const tab = document.querySelector(".tabs [aria-current]");
    if ((await (stepper() ?? scroll)(direction)) !== false || !tab?.isConnected) return;
    const next = direction > 0 ? tab.nextElementSibling : tab.previousElementSibling;
    if (next instanceof HTMLElement && !next.hidden) next.click();
  };
  document.addEventListener("keydown", press, { capture: true });
}
