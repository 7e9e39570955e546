import { birthday } from "./birthday.js";
import { gallery } from "./gallery.js";

/** @type {import("../../core/page.js").Page[]} */
export const pages = [birthday, gallery];
