// localStorage under our prefix. What it refuses is held in memory, so that play goes on.

import { KEYS } from "#protocol";
import { Signal } from "../base/signal.js";
import { PREFIX, unlessRefused } from "./access.js";

/** Writes that have not reached storage; null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();

export const isCache = (/** @type {string} */ key) => key.startsWith(KEYS.cache);

export const local = {
  /** Sends each key that another tab changes. @type {Signal<string>} */
  changedElsewhere: new Signal(),
  /** Sends whether everything is stored, after each write. @type {Signal<boolean>} */
  written: new Signal(),

  get saving() {
    return unsaved.size === 0;
  },

  /** @param {string} key @returns {string | null} */
  read(key) {
    const held = unsaved.get(key);
    return held === undefined
      ? unlessRefused(() => localStorage.getItem(PREFIX + key), null)
      : held;
  },

  /** @param {(key: string) => boolean} wanted */
  readAll(wanted) {
    /** @type {Map<string, string>} */
    const found = new Map();
    for (const key of [...storedKeys(), ...unsaved.keys()]) {
      const text = wanted(key) ? this.read(key) : null;
      if (text !== null) found.set(key, text);
    }
    return found;
  },

  /** @param {Record<string, string | null>} writes @returns {boolean} whether all is stored */
  write(writes) {
    for (const [key, text] of Object.entries(writes)) {
      if (text === null && !isStored(key)) unsaved.delete(key);
      else unsaved.set(key, text);
    }
    // In order, stopping at a failure: a record is removed only once its copy is safe.
    for (const [key, text] of unsaved) {
      if (!store(key, text) && !(dropCaches() && store(key, text))) break;
      unsaved.delete(key);
    }
    this.written.send(this.saving);
    return this.saving;
  },

  /** Store what can be lost without harm. @param {string} key @param {string} text */
  cache(key, text) {
    if (this.saving) store(key, text);
  },
};

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  // Another tab's write is later than one of ours that is still waiting for room.
  unsaved.delete(key.slice(PREFIX.length));
  local.changedElsewhere.send(key.slice(PREFIX.length));
});

function storedKeys() {
  const keys = unlessRefused(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} key */
function isStored(key) {
  return unlessRefused(() => localStorage.getItem(PREFIX + key), null) !== null;
}

/** @param {string} key @param {string | null} text */
function store(key, text) {
  return unlessRefused(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

/** Make room. The page's notes are too small to help, and could not be made again. */
function dropCaches() {
  const isLarge = (/** @type {string} */ key) =>
    key.startsWith(KEYS.cachedViews) || key === KEYS.summary;
  return storedKeys().filter((key) => isLarge(key) && store(key, null)).length > 0;
}
