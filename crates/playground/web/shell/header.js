// The bar above every page, and a room's title and tabs.

import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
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
  const languages = LANGUAGES.filter((code) => code !== lang());
  return el(
    "header",
    { class: "masthead" },
    el("a", { class: "brand", href: href(""), id: "to-home" }, logo(), "Récréa"),
    el(
      "nav",
      { class: "rooms", "aria-label": t("page-rooms") },
      rooms.map((room) => tab(room.id, t(`page-room-${room.id}-short`), room === current)),
    ),
    el(
      "div",
      { class: "tools" },
      languages.map((code, index) => {
        const own = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
        const name = own[0].toUpperCase() + own.slice(1);
        const look = { class: "button round", id: `language-${index}`, lang: code, title: name };
        const onclick = () => switchLanguage(code);
        return el(
          "button",
          { ...look, "aria-label": `${code}, ${name}`, onclick },
          code.toUpperCase(),
        );
      }),
      button(t("page-copy-link"), () => share(address.href), { icon: "link", iconOnly: true }),
      button(t("page-theme"), switchTheme, { icon: "theme", iconOnly: true }),
      projectorButtons(),
    ),
  );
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
