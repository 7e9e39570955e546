// On every page, present or to come: the next action is in view, and nothing is cut off.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

/** Moments that a page does not open on. */
const MOMENTS = [
  "hanoi/play?discs=2&moves=ABACBC",
  "hanoi/play?discs=8&pegs=5",
  "hanoi/play?start=ABB&to=BAA&moves=BC",
  "kaprekar/steps?number=3524&step=12",
  "kaprekar/rotations?number=142857&turn=2",
  "magic/tiles?order=4",
  "magic/tiles?order=3&cells=4,0,0,0,5,0,0,0,0",
  "magic/tiles?order=3&cells=4,9,2,3,5,7,8,1,6",
  "magic/build?order=6&method=lux&mode=turn",
  "magic/build?order=10&method=strachey&mode=turn",
  "magic/homework?order=3&givens=8;1;6;;5&sum=15&answering=1&shown=2",
];

const SCREENS = {
  "a phone": { width: 390, height: 720 },
  "a phone with 200% text": { width: 390, height: 720, text: "200%" },
  "a 1024 × 768 projector": { width: 1024, height: 768, projector: true },
  "a 1280 × 720 projector": { width: 1280, height: 720, projector: true },
  "a 1920 × 1080 projector": { width: 1920, height: 1080, projector: true },
};

/** In the page: what is wrong with the first screen. */
function faults({ text, projector }) {
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.outerHTML.slice(0, 80);
  const actions = all(".dock .button");
  // Large text leaves room for the buttons alone. A page with no dock is read, and scrolled.
  const needed = text ? actions : [...actions, ...all(".dock .caption, .kaprekar-turn")];
  const floor = Math.min(innerHeight, ...all(".dock").map((dock) => box(dock).top + 6));
  const played = text
    ? []
    : all(".hanoi-towers, .board, .tiles-tray, .kaprekar-slate, .kaprekar-turn");
  const code = projector ? all(".hanoi-code") : [];
  const panels = projector ? all(".workbench:not(.hanoi-watch) > .panel") : [];
  return [
    scrollY > 0 && "opens scrolled down",
    document.documentElement.scrollWidth > innerWidth && "wider than the screen",
    ...needed
      .filter((it) => box(it).bottom > innerHeight + 1)
      .map((it) => `out of view: ${name(it)}`),
    ...played.filter((it) => box(it).bottom > floor + 1).map((it) => `covered: ${name(it)}`),
    ...all(".wide")
      .filter((it) => it.scrollWidth > it.clientWidth + 4 && !it.dataset.cue)
      .map((it) => `cut off: ${name(it)}`),
    ...code
      .filter(
        (it) => parseFloat(getComputedStyle(it).fontSize) < 17 || it.scrollWidth > it.clientWidth,
      )
      .map(() => "the Python cannot be read"),
    ...panels
      .filter((it) => box(it).width > 0.3 * innerWidth)
      .map(() => "the settings are too wide"),
  ].filter(Boolean);
}

for (const [name, screen] of Object.entries(SCREENS)) {
  const { width, height, text, projector } = screen;
  scenario(
    `the next action is in view on ${name}`,
    async ({ page, open, everyPage }) => {
      const [links, found] = [await everyPage(), []];
      await page.evaluate(
        ([text, projector]) => {
          document.documentElement.style.fontSize = text ?? "";
          document.documentElement.classList.toggle("projector", Boolean(projector));
        },
        [text, projector],
      );
      for (const link of [...links, ...MOMENTS]) {
        await page.evaluate(() => scrollTo(0, 1e4));
        await open(link);
        await page.evaluate(() =>
          document.fonts.ready.then(() => new Promise(requestAnimationFrame)),
        );
        found.push(...(await page.evaluate(faults, screen)).map((fault) => `${link}: ${fault}`));
      }
      assert.deepEqual(found, []);
    },
    // French has the longer labels.
    { viewport: { width, height }, locale: "fr", hasTouch: !projector },
  );
}

scenario(
  "no page shows a flag or an identifier",
  async ({ page, open, everyPage }) => {
    const mistakes = [
      "hanoi/check?discs=2&list=0+1%0A1+2%0A1+3",
      "hanoi/check?discs=2&list=1+2%0A1+3%0A2+3",
      "hanoi/check?discs=1&list=A+B%0AB+C%0A%0AEncore+:%0AA+C",
      "hanoi/legend?move=x",
      "hanoi/legend?move=0",
      "hanoi/play?discs=20&pegs=4&rule=ring",
      "hanoi/watch?discs=20",
      "kaprekar/steps?number=1F",
      "kaprekar/steps?number=12345&width=3",
      "kaprekar/census?width=900",
      "kaprekar/numbers?number=4879&definition=own-width",
      "kaprekar/numbers?number=4879&below=x",
      "kaprekar/rotations?number=4879",
      "magic/build?order=2",
      "magic/homework?order=3&givens=;;;;5&sum=x%2B&answering=1",
      "magic/homework?order=3&givens=;;;;5&values=1..3&answering=1",
      "magic/homework?order=3&givens=;;;;5&answering=1&shown=9",
    ];
    const found = [];
    for (const link of [...(await everyPage()), ...mistakes]) {
      await open(link);
      const words = await page.locator("main").innerText();
      const shown = /.{0,40}(--\p{L}|\b[KN]\s?:|any-split|own-width|siamese|recrea ).{0,40}/u.exec(
        words,
      );
      if (shown) found.push(`${link}: ${shown[0]}`);
    }
    assert.deepEqual(found, []);
  },
  { locale: "fr" },
);
