// Each room's picture on the home page. They are decoration, and compute nothing.

import { svg } from "../core/dom.js";

/** @type {(box: number[], radius: number, classes: string) => SVGElement} */
const slab = ([x, y, width, height], radius, classes) =>
  svg("rect", { x, y, width, height, rx: radius, class: classes });

/** @type {(x: number, y: number, side: number, text: string, hue: string) => SVGElement[]} */
const tile = (x, y, side, text, hue) => [
  slab([x, y, side, side], side / 5, `fill-soft-${hue} stroke-${hue}`),
  svg("text", { x: x + side / 2, y: y + side * 0.7, "font-size": side * 0.6 }, text),
];

/** @type {(peg: number, level: number, size: number) => SVGElement} */
function disc(peg, level, size) {
  const box = [34 + 66 * peg - 7 * size, 103 - 16 * level, 14 * size + 8, 14];
  return slab(box, 7, `fill-soft-hue${size} stroke-hue${size}`);
}

/** @type {Record<string, () => SVGElement[]>} */
const EMBLEMS = {
  hanoi: () => [
    ...[0, 1, 2].map((peg) => slab([35 + 66 * peg, 46, 6, 76], 3, "fill-soft-earth stroke-earth")),
    slab([2, 119, 204, 9], 4, "fill-soft-earth stroke-earth"),
    ...[disc(0, 0, 4), disc(0, 1, 3), disc(1, 0, 2), disc(1.6, 5.4, 1)],
  ],
  kaprekar: () => [
    svg("path", { d: "M104 44C150-6 58-6 96 36m-1-10l1 10-10-1", class: "stroke-earth loop" }),
    ...[..."6174"].flatMap((digit, i) => tile(10 + 48 * i, 58, 44, digit, `hue${[0, 1, 4, 5][i]}`)),
  ],
  magic: () =>
    [..."492357816"].flatMap((digit, i) => {
      const hue = i === 4 ? "hue1" : i % 2 ? "hue5" : "hue4";
      return tile(42 + 42 * (i % 3), 6 + 42 * Math.floor(i / 3), 39, digit, hue);
    }),
  worksheet: () => [
    slab([72, 4, 88, 116], 6, "fill-soft-earth stroke-earth"),
    slab([54, 14, 88, 116], 6, "fill-soft-plain stroke-earth"),
    ...[slab([66, 26, 46, 5], 2, "fill-hue3"), slab([66, 37, 64, 3], 1, "fill-soft-earth")],
    ...[..."2 6 5 4 8"].flatMap((digit, i) => {
      const hue = digit === " " ? "muted" : "hue3";
      return tile(66 + 22 * (i % 3), 52 + 22 * Math.floor(i / 3), 20, digit, hue);
    }),
  ],
};

/** @param {string} room */
export const emblem = (room) =>
  svg("svg", { class: "emblem", viewBox: "0 0 208 134", "aria-hidden": "true" }, EMBLEMS[room]());
