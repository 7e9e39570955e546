// The methods that fit an order, to choose from, and why the others do not.

import { choices } from "../../core/controls.js";
import { el, fill, markup } from "../../core/dom.js";
import { t } from "../../core/words.js";

/** @typedef {{ name: string, title: string, applies: boolean, reason: string }} Method */

/** @param {(method: string) => unknown} onChoice */
export function methodList(onChoice) {
  const fitting = el("div");
  const reasons = el("dl", { class: "build-misfits" });
  const others = el("details", {}, el("summary", {}, t("page-build-misfits")), reasons);
  return {
    fitting,
    others,
    /**
     * @param {Method[]} methods
     * @param {string | undefined} chosen
     */
    show(methods, chosen = "") {
      /** @type {[string, string][]} */
      const options = methods.filter((it) => it.applies).map((it) => [it.name, it.title]);
      // A choice among the same methods keeps their buttons, and so the keyboard's focus.
      const names = options.map(([name]) => name).join();
      if (fitting.dataset.names !== names) {
        fitting.dataset.names = names;
        fill(
          fitting,
          options.length > 0 && choices(t("page-build-fitting"), options, chosen, onChoice),
        );
      }
      const misfits = methods.filter((it) => !it.applies);
      fill(
        reasons,
        misfits.flatMap((it) => [el("dt", {}, it.title), el("dd", {}, markup(it.reason))]),
      );
    },
  };
}
