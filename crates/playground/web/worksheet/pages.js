import { correction } from "./correction.js";
import { practice } from "./practice.js";
import { sheets } from "./sheets.js";

/** @type {import("../core/session.js").Page[]} */
export const pages = [sheets, correction, practice];
