// The rooms of the playground, and their tabs. A room opens on its first.

import * as hanoi from "../hanoi/pages.js";
import * as kaprekar from "../kaprekar/pages.js";
import * as magic from "../magic/pages.js";
import * as worksheet from "../worksheet/pages.js";

/** @typedef {{ id: string, pages: import("../core/session.js").Page[] }} Room */

/** @type {Room[]} */
export const rooms = Object.entries({ hanoi, kaprekar, magic, worksheet }).map(
  ([id, { pages }]) => ({ id, pages }),
);
