import { build } from "./build.js";

/** @type {import("../../core/page.js").Page[]} */
export const pages = [build];
