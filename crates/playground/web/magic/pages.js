import { homework } from "./completion/homework.js";
import { build } from "./construction/build.js";
import { editor } from "./inspection/editor.js";
import { tiles } from "./inspection/tiles.js";
import { birthday } from "./search/birthday.js";
import { gallery } from "./search/gallery.js";

export const pages = [tiles, editor, build, homework, birthday, gallery];
