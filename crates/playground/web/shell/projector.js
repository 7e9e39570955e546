// Projector mode: full screen, large type, and one step for each press of a clicker.

const classes = document.documentElement.classList;

/** @param {boolean} on */
function project(on) {
  classes.toggle("projector", on);
  document.getElementById("projector")?.setAttribute("aria-pressed", String(on));
}

export const projecting = () => classes.contains("projector");

export function switchProjector() {
  project(!projecting());
  // A browser that refuses full screen still gives the large type.
  if (projecting()) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {() => import("../core/page.js").PageContext["onStep"] | undefined} stepper */
export function listenToClicker(stepper) {
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || project(false));
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.key === "Escape" && projecting()) switchProjector();
    const step = stepper();
    if (!step || event.ctrlKey || !["PageDown", "PageUp"].includes(event.key)) return;
    event.preventDefault();
    step(event.key === "PageDown" ? 1 : -1);
  };
  document.addEventListener("keydown", press, { capture: true });
}
