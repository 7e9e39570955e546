import { pages as completion } from "./completion/pages.js";
import { pages as construction } from "./construction/pages.js";
import { pages as inspection } from "./inspection/pages.js";
import { pages as search } from "./search/pages.js";

export const pages = [...inspection, ...construction, ...completion, ...search];
