// The bar above every page, and a room's title and tabs.

import { button, iconButton } from "../core/controls.js";
import { el, set } from "../core/dom.js";
import { href } from "../core/link.js";
import { share } from "../core/share.js";
import { lang, t } from "../core/words.js";
import { LANGUAGES } from "./constants.js";
import { logo } from "./emblems.js";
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
  /** @type {(code: string, index: number) => HTMLElement} */
  const language = (code, index) => {
    const own = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
    const title = own[0].toUpperCase() + own.slice(1);
    const look = {
      class: "button round",
      id: `language-${index}`,
      "aria-label": `${code}, ${title}`,
    };
    return set(
      button(code.toUpperCase(), () => switchLanguage(code)),
      { ...look, lang: code, title },
    );
  };
  const tools = [
    ...LANGUAGES.filter((code) => code !== lang()).map(language),
    iconButton(t("page-copy-link"), "link", () => share(address.href)),
    iconButton(t("page-theme"), "theme", switchTheme),
    ...projectorButtons(),
  ];
  const doors = rooms.map((room) =>
    tab(room.id, t(`page-room-${room.id}-short`), room === current),
  );
  const brand = el("a", { class: "brand", href: href(""), id: "to-home" }, logo(), "Récréa");
  const nav = el("nav", { class: "rooms", "aria-label": t("page-rooms") }, doors);
  return el("header", { class: "masthead" }, brand, nav, el("div", { class: "tools" }, tools));
}

/**
 * @param {Room} room
 * @param {{ id: string }[]} pages
 * @param {{ id: string }} current
 */
export function roomHeading(room, pages, current) {
  const title = t(`page-room-${room.id}`);
  const tabs = pages.map((page) =>
    tab(`${room.id}/${page.id}`, t(`page-${room.id}-${page.id}`), page === current),
  );
  const nav = el("nav", { class: "tabs", "aria-label": title }, tabs);
  return el("div", { class: "room-heading" }, el("h1", {}, title), nav);
}
