import { homework } from "./homework.js";

/** @type {import("../../core/page.js").Page[]} */
export const pages = [homework];
