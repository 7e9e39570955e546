// What is kept on this device. Where storage is forbidden or full, it lasts until the page is closed.

const PREFIX = "recrea.v1.";

/** @type {Map<string, string>} */
const memory = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} lasting If not, what the device holds stays as it is.
 */
export function remember(name, value, lasting = true) {
  memory.set(name, value);
  try {
    if (lasting) localStorage.setItem(PREFIX + name, value);
  } catch {
    // The memory has it.
  }
}

/** @param {string} start Of each name to forget. */
export function forget(start) {
  for (const name of memory.keys()) if (name.startsWith(start)) memory.delete(name);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + start)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing was stored.
  }
}
