import { check } from "./check.js";
import { legend } from "./legend.js";
import { method } from "./method.js";
import { play } from "./play.js";
import { watch } from "./watch.js";

export const pages = [play, watch, method, check, legend];
