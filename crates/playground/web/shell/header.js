// The bar above every page, and a room's title and tabs.

import { button, iconButton } from "../core/controls.js";
import { div, el, set } from "../core/dom.js";
import { href } from "../core/link.js";
import { share } from "../core/share.js";
import { lang, t } from "../core/words.js";
import { LANGUAGES } from "./constants.js";
import { switchTheme } from "./preferences.js";
import { projectorButtons } from "./projector.js";
import { rooms } from "./rooms.js";

/** @typedef {import("./rooms.js").Room} Room */

/** @type {(path: string, label: string, current: boolean) => HTMLElement} */
const tab = (path, label, current) =>
  el("a", { href: href(path), id: `to-${path}`, "aria-current": current && "page" }, label);

/**
 * @param {Room | undefined} current
 * @param {import("../core/link.js").Address} address
 * @param {(code: string) => unknown} switchLanguage
 */
export function header(current, address, switchLanguage) {
  const languages = Object.entries(LANGUAGES)
    .filter(([code]) => code !== lang())
    .map(([code, title], index) => {
      const name = {
        id: `language-${index}`,
        lang: code,
        title,
        "aria-label": `${code}, ${title}`,
      };
      const control = button(code.toUpperCase(), () => switchLanguage(code));
      return set(control, { ...name, class: "button round" });
    });
  const tools = [
    ...languages,
    iconButton(t("page-copy-link"), "link", () => share(address.href)),
    iconButton(t("page-theme"), "theme", switchTheme),
    ...projectorButtons(),
  ];
  const doors = rooms.map((room) =>
    tab(room.id, t(`page-room-${room.id}-short`), room === current),
  );
  const logo = el("img", {
    src: document.querySelector("[rel=icon]")?.getAttribute("href"),
    alt: "",
  });
  const brand = el("a", { class: "brand", href: href(""), id: "to-home" }, logo, "Récréa");
  const nav = el("nav", { class: "rooms", "aria-label": t("page-rooms") }, doors);
  return el("header", { class: "masthead" }, brand, nav, div("tools", tools));
}

/** @type {(room: Room, current: Room["pages"][0]) => HTMLElement} */
export function roomHeading(room, current) {
  const title = t(`page-room-${room.id}`);
  const tabs = room.pages.map((page) =>
    tab(`${room.id}/${page.id}`, t(`page-${room.id}-${page.id}`), page === current),
  );
  const nav = el("nav", { class: "tabs", "aria-label": title }, tabs);
  return div("room-heading", el("h1", {}, title), nav);
}
