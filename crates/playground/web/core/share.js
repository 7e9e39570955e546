// A link for other devices: copied, written out, and as a QR code to project.

import { button } from "./controls.js";
import { el, svg } from "./dom.js";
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

/** @param {string} link Black on white in any theme, with the margin that readers need. */
async function qrCode(link) {
  const rows = await send({ command: "qr", args: { link }, lang: lang() });
  const modules = rows.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x + 4} ${y + 4}h1v1h-1z` : "")),
  );
  const [side, label] = [rows.length + 8, t("page-share-code")];
  return svg(
    "svg",
    {
      viewBox: `0 0 ${side} ${side}`,
      role: "img",
      "aria-label": label,
      "shape-rendering": "crispEdges",
    },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    svg("path", { d: modules.join(""), fill: "#000" }),
  );
}

/** @param {string} link A whole address, or what `href` gives. */
export async function share(link, title = t("page-share")) {
  const here = new URL(link, location.href);
  const finding = reachable(here);
  copy(
    finding.then((address) => address ?? here.href),
    () => {},
  );
  const address = await finding;
  const text = address ?? here.href;
  const parts = [
    el("p", { class: "share-link" }, text.length > 400 ? `${text.slice(0, 400)}…` : text),
  ];
  if (address) {
    const code = await qrCode(address).catch(refusal);
    parts.unshift(el("div", { class: "share-code" }, code));
  } else {
    const advice = here.protocol === "file:" ? t("page-share-file") : t("page-share-local");
    parts.unshift(el("p", { class: "note note-accent" }, advice));
  }
  dialog(
    title,
    parts,
    button(t("page-copy"), () => copy(text), { icon: "copy", primary: true }),
  );
}
