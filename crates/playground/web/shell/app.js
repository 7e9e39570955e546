// Shows the page that the link names, and anything that goes wrong on the way.

import { el, fill } from "../core/dom.js";
import { Cancelled, Refusal, connect } from "../core/engine.js";
import { BrokenLink, href } from "../core/link.js";
import { clearAlert, notices, showAlert } from "../core/notices.js";
import { PageContext } from "../core/page.js";
import { speak, t } from "../core/words.js";
import { header, roomHeading } from "./header.js";
import { home } from "./home.js";
import { applyTheme, preferredLanguage, remember } from "./preferences.js";
import { listenToClicker } from "./projector.js";
import { rooms } from "./rooms.js";

const frame = el("div", { class: "frame" });
let visit = new AbortController();
/** @type {PageContext | undefined} */
let context;

/** @param {import("../core/engine.js").Transport} transport */
export async function start(transport) {
  connect(transport);
  applyTheme();
  document.body.append(frame, notices);
  try {
    await speak(preferredLanguage());
  } catch (error) {
    // The catalogues are in the engine, so this one message cannot come from them.
    fill(frame, el("p", {}, `Récréa cannot start. Récréa ne peut pas démarrer. (${error})`));
    return;
  }
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Cancelled || event.reason instanceof Refusal)
      event.preventDefault();
    if (!(event.reason instanceof Cancelled)) showAlert(explain(event.reason));
  });
  addEventListener("hashchange", show);
  listenToClicker(() => context?.onStep);
  await show();
}

/** @param {unknown} error */
function explain(error) {
  if (error instanceof BrokenLink) return t("page-link-part", { part: error.message.slice(0, 60) });
  return error instanceof Refusal ? error.message : t("page-failure");
}

/** @param {string} code */
async function switchLanguage(code) {
  await speak(code);
  remember("lang", code);
  await show();
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const here = (context = new PageContext(visit.signal));
  const { path, readable } = here.link;
  const [roomId, pageId] = path.split("/");
  const room = rooms.find(({ id }) => id === roomId);
  delete document.body.dataset.ready;
  const pages = (await room?.load())?.pages ?? [];
  if (here !== context) return;
  const page = pageId ? pages.find(({ id }) => id === pageId) : pages[0];
  const focused = document.activeElement?.id;
  const main = el(
    "main",
    { tabindex: -1 },
    room && page && roomHeading(room, pages, page),
    here.root,
  );
  const skip = el("button", { class: "button skip", onclick: () => main.focus() }, t("page-skip"));

  document.body.dataset.room = room?.id ?? "";
  document.title = "Récréa";
  clearAlert();
  fill(frame, skip, header(room, switchLanguage), main);
  if (focused) document.getElementById(focused)?.focus();
  try {
    if (!readable || (path && !page)) throw new BrokenLink(location.hash);
    if (room && page) {
      here.link.path = `${room.id}/${page.id}`;
      document.title = `${t(`page-${room.id}-${page.id}`)} · ${t(`page-room-${room.id}`)} · Récréa`;
      await page.mount(here);
    } else {
      here.root.append(home());
    }
  } catch (error) {
    if (!(error instanceof Cancelled)) {
      fill(here.root, brokenLink(explain(error), page && here.link.path));
      if (!(error instanceof BrokenLink || error instanceof Refusal)) console.error(error);
    }
  }
  if (here === context) document.body.dataset.ready = "";
}

/**
 * @param {string} reason
 * @param {string} [path] The page that was meant, if there is one.
 */
function brokenLink(reason, path) {
  const afresh = { class: "button primary", href: href(path ?? "") };
  // The link may be this very one, when it is the engine that failed.
  const onclick = () => afresh.href === location.hash && show();
  return el(
    "div",
    { class: "stage broken", role: "alert" },
    el(path ? "h2" : "h1", {}, t("page-link-broken")),
    el("p", {}, reason),
    el("a", { ...afresh, onclick }, t("page-afresh")),
  );
}
