/** @type {import("../../core/page.js").Page[]} */
export const pages = [];
