// A link for other devices: copied, written out, and as a QR code to project.

import { button } from "./controls.js";
import { div, el, markup } from "./dom.js";
import { host, refusal, send } from "./engine.js";
import { copy } from "./files.js";
import { dialog } from "./notices.js";
import { lang, t } from "./words.js";

/**
 * The same link where other devices can open it, if there is such a place.
 * @param {URL} link
 */
async function reachable(link) {
  const own = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(link.hostname);
  if (link.protocol !== "file:" && !own) return link.href;
  const address = await host.address().catch(() => null);
  return address && address + link.hash;
}

/** @param {string} link */
async function qrCode(link) {
  const code = markup(await send({ command: "qr", args: { link }, lang: lang() }));
  return el("div", { role: "img", "aria-label": t("page-share-code") }, code);
}

/** @param {string} link A whole address, or what `href` gives. */
export async function share(link, title = t("page-share")) {
  const here = new URL(link, location.href);
  const found = reachable(here);
  const shared = found.then((address) => address ?? here.href);
  copy(shared, () => {});
  const [address, text] = [await found, await shared];
  const advice = here.protocol === "file:" ? t("page-share-file") : t("page-share-local");
  const parts = [
    address
      ? div("share-code", await qrCode(address).catch(refusal))
      : el("p", { class: "note note-accent" }, advice),
    el("p", { class: "share-link" }, text.length > 400 ? `${text.slice(0, 400)}…` : text),
  ];
  const again = button(t("page-copy"), () => copy(text), { icon: "copy", primary: true });
  dialog(title, parts, again);
}
