// Shows the page that the link names, and anything that goes wrong on the way.

import { div, el, fill, set } from "../core/dom.js";
import { Cancelled, host } from "../core/engine.js";
import { Address, BrokenLink, href } from "../core/link.js";
import { clearAlert, explain, notices, showAlert } from "../core/notices.js";
import { Session, WORK } from "../core/session.js";
import { forget, recall, remember } from "../core/storage.js";
import { speak, t } from "../core/words.js";
import { footer } from "./footer.js";
import { header, roomHeading } from "./header.js";
import { home } from "./home.js";
import { applyTheme, preferredLanguage } from "./preferences.js";
import { listenToClicker } from "./projector.js";
import { rooms } from "./rooms.js";

const frame = div("frame");
const address = new Address();
let visit = new AbortController();
/** @type {Session<import("../core/link.js").State> | undefined} */
let session;

/** @param {import("../core/engine.js").Host} given */
export async function start(given) {
  // The style sheet shows this message too, so a browser that cannot run this script gets it.
  if (![window.DecompressionStream, window.HTMLDialogElement, [].findLast].every(Boolean)) {
    return document.getElementById("too-old")?.style.setProperty("display", "block");
  }
  Object.assign(host, given);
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
    event.preventDefault();
    if (!(event.reason instanceof Cancelled)) showAlert(explain(event.reason));
  });
  addEventListener("hashchange", show);
  addEventListener("keydown", undoByKey);
  listenToClicker(() => session?.onStep);
  new MutationObserver(cueScrolling).observe(frame, { childList: true, subtree: true });
  new ResizeObserver(cueScrolling).observe(frame);
  history.scrollRestoration = "manual";
  await show();
}

/** A touch screen shows no scroll bar, so what is cut off at the side says so. */
function cueScrolling() {
  requestAnimationFrame(() => {
    for (const wide of frame.querySelectorAll(".wide")) {
      set(wide, { "data-cue": wide.scrollWidth > wide.clientWidth + 4 && t("page-scroll") });
    }
  });
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  event.preventDefault();
  session?.travel(key === "y" || event.shiftKey ? 1 : -1);
}

/** @param {string} code */
async function switchLanguage(code) {
  delete document.body.dataset.ready;
  await speak(code);
  remember("lang", code);
  await show();
}

function erase() {
  visit.abort();
  forget(WORK);
  history.replaceState(null, "", href(""));
  return show();
}

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { path, query, readable } = address.open();
  const [roomId, pageId] = path.split("/");
  const room = rooms.find(({ id }) => id === roomId);
  delete document.body.dataset.ready;
  session = undefined;
  const pages = room?.pages ?? [];
  // A room opens on the tab where it was left.
  const last = pages.find(({ id }) => id === recall(`${WORK}tab/${roomId}`));
  const page = pageId ? pages.find(({ id }) => id === pageId) : (!query && last) || pages[0];
  const focused = document.activeElement?.id;
  const main = el("main", { tabindex: -1 }, room && page && roomHeading(room, page));
  const skip = el("button", { class: "button skip", onclick: () => main.focus() }, t("page-skip"));

  document.body.dataset.room = room?.id ?? "";
  document.title = "Récréa";
  clearAlert();
  for (const box of document.querySelectorAll("dialog")) box.close();
  fill(frame, skip, header(room, address, switchLanguage), main, footer(erase));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  scrollTo(0, 0);
  try {
    if (!readable || (path && !page)) throw new BrokenLink(location.hash);
    if (room && page) {
      document.title = `${t(`page-${room.id}-${page.id}`)} · ${t(`page-room-${room.id}`)} · Récréa`;
      remember(`${WORK}tab/${room.id}`, page.id);
      session = new Session(page, { path: `${room.id}/${page.id}`, query, address }, signal);
      main.append(session.root);
      await session.start();
    } else {
      main.append(home());
    }
  } catch (error) {
    if (signal.aborted) return;
    session?.root.remove();
    main.append(brokenLink(explain(error), page && `${roomId}/${page.id}`));
  }
  if (!signal.aborted) document.body.dataset.ready = "";
}

/**
 * @param {string} reason
 * @param {string} [path] The page that was meant, if there is one.
 */
function brokenLink(reason, path) {
  const title = el(path ? "h2" : "h1", {}, t("page-link-broken"));
  const way = el("a", { class: "button primary", href: href(path ?? "") }, t("page-link-without"));
  return el("div", { class: "stage broken", role: "alert" }, title, el("p", {}, reason), way);
}
