// The first page: a door to each room.

import { div, el } from "../core/dom.js";
import { href } from "../core/link.js";
import { t } from "../core/words.js";
import { emblem } from "./emblems.js";
import { lessons } from "./lessons.js";
import { rooms } from "./rooms.js";

export function home() {
  const doors = rooms.map(({ id }) =>
    el(
      "a",
      { class: "door", href: href(id), "data-room": id },
      emblem(id),
      el("h2", {}, t(`page-room-${id}`)),
      el("p", {}, t(`page-room-${id}-invitation`)),
    ),
  );
  return div(
    "home",
    el("h1", {}, t("page-home-title")),
    el("p", { class: "lead" }, t("page-home-lead")),
    div("doors", doors),
    lessons(),
    el("p", { class: "promise" }, t("page-home-promise")),
  );
}
