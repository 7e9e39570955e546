import { editor } from "./editor.js";
import { tiles } from "./tiles.js";

/** @type {import("../../core/page.js").Page[]} */
export const pages = [tiles, editor];
