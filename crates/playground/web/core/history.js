// The steps of one page's work, to undo and redo. Each is the query of a link.

/** Beside the present, which is always kept. */
const [MOST_STEPS, MOST_CHARACTERS] = [300, 200_000];

/** @typedef {{ query: string, landmark?: boolean }} Step A landmark is the end of a piece of work. */

export class History {
  /** @type {Step[]} */
  steps = [];
  at = -1;
  /** The query last written in the address, which may lag behind the present. */
  address = "";
  /** The room's shared settings, when this page last looked at them. */
  seen = "";

  /** @param {string | null} saved Its JSON. Anything else gives an empty history. */
  constructor(saved) {
    try {
      const { steps, at, address, seen } = JSON.parse(saved ?? "");
      const texts = [steps[at], ...steps].map((step) => step.query).concat(address, seen);
      if (!Number.isInteger(at) || texts.some((text) => typeof text !== "string")) return;
      Object.assign(this, { steps, at, address, seen });
    } catch {
      // There is nothing to go on from.
    }
  }

  /** @returns {string | undefined} */
  get present() {
    return this.steps[this.at]?.query;
  }

  /**
   * @param {string} query
   * @param {boolean} landmark Whether this starts another piece of work.
   */
  add(query, landmark = false) {
    if (query === this.present) return;
    if (landmark && this.at >= 0) this.steps[this.at].landmark = true;
    this.steps.splice(++this.at, Infinity, { query });
    let size = this.steps.reduce((sum, step) => sum + step.query.length, -query.length);
    // The step just left is kept whatever its size, and landmarks outlast other old steps.
    while (this.at > 1 && (this.at > MOST_STEPS || size > MOST_CHARACTERS)) {
      const oldest = this.steps.findIndex((step) => !step.landmark);
      size -= this.steps.splice(oldest < this.at-- / 2 ? oldest : 0, 1)[0].query.length;
    }
  }

  /** @param {string} query */
  replace(query) {
    this.steps[this.at].query = query;
  }

  /** @param {1 | -1} direction */
  can(direction) {
    return this.at + direction in this.steps;
  }
}
