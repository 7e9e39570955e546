// The rooms of the playground, and the pages of each. A room opens on its first page.

import { pages as hanoi } from "../hanoi/pages.js";
import { pages as kaprekar } from "../kaprekar/pages.js";
import { pages as completion } from "../magic/completion/pages.js";
import { pages as construction } from "../magic/construction/pages.js";
import { pages as inspection } from "../magic/inspection/pages.js";
import { pages as search } from "../magic/search/pages.js";
import { pages as worksheet } from "../worksheet/pages.js";

/** @typedef {{ id: string, pages: import("../core/page.js").Page[] }} Room */

/** @type {Room[]} */
export const rooms = [
  { id: "hanoi", pages: hanoi },
  { id: "kaprekar", pages: kaprekar },
  { id: "magic", pages: [...inspection, ...construction, ...completion, ...search] },
  { id: "worksheet", pages: worksheet },
];
