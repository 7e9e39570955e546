// The rooms of the playground. Each is fetched when it is first entered, which keeps the start quick.

/** @typedef {{ id: string, load: () => Promise<{ pages: import("../core/session.js").Page[] }> }} Room */

/** @type {Room[]} A room opens on its first page. */
export const rooms = [
  { id: "hanoi", load: () => import("../hanoi/pages.js") },
  { id: "kaprekar", load: () => import("../kaprekar/pages.js") },
  { id: "magic", load: () => import("../magic/pages.js") },
  { id: "worksheet", load: () => import("../worksheet/pages.js") },
];
