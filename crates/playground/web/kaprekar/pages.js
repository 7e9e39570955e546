import { census } from "./census.js";
import { explain } from "./explain.js";
import { numbers } from "./numbers.js";
import { rotations } from "./rotations.js";
import { steps } from "./steps.js";
import { tables } from "./tables.js";

export const pages = [steps, tables, census, explain, numbers, rotations];
