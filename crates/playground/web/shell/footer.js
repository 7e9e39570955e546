// Under every page: erasing what this device keeps, and saving the playground as one file.

import { button } from "../core/controls.js";
import { el } from "../core/dom.js";
import { host } from "../core/engine.js";
import { download } from "../core/files.js";
import { dialog } from "../core/notices.js";
import { t } from "../core/words.js";

async function takeAway() {
  const file = await host.singleFile();
  if (file) download("recrea.html", file);
  dialog(t("page-take"), [el("p", {}, file ? t("page-take-saved") : t("page-take-lacking"))]);
}

/** @param {() => unknown} erase */
export function footer(erase) {
  const confirm = () => {
    const yes = button(t("page-erase"), () => (box.close(), erase()), { primary: true });
    const box = dialog(t("page-afresh"), [el("p", {}, t("page-erase-warning"))], yes);
  };
  return el(
    "footer",
    { class: "centred" },
    el("p", {}, t("page-kept")),
    button(t("page-afresh"), confirm, { icon: "close" }),
    button(t("page-take"), takeAway, { icon: "download" }),
  );
}
