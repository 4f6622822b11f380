// localStorage under our prefix. What it refuses is held in memory, so that play goes on.

const PREFIX = "yukon-solitaire:";

const TABLES = ["game", "daily", "practice"]; // see slot_key in game/records/slot.py

/** Writes that have not reached storage; null is a removal. @type {Map<string, string | null>} */
const unsaved = new Map();
/** @type {(saving: boolean) => void} */
let report = () => {};

export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

// Another tab's write is later than one of ours that is still waiting for room.
addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) unsaved.delete(key.slice(PREFIX.length));
});

export const local = {
  get saving() {
    return unsaved.size === 0;
  },

  /** @param {string} key @returns {string | null} */
  read(key) {
    const held = unsaved.get(key);
    return held === undefined ? attempt(() => localStorage.getItem(PREFIX + key), null) : held;
  },

  /** Every value whose key starts with one of these. @param {string[]} starts */
  readAll(...starts) {
    /** @type {Record<string, string>} */
    const found = {};
    for (const key of [...storedKeys(), ...unsaved.keys()]) {
      const text = starts.some((start) => key.startsWith(start)) ? this.read(key) : null;
      if (text !== null) found[key] = text;
    }
    return found;
  },

  /** The saved games, by slot. */
  saves() {
    return this.readAll(...TABLES.map((table) => `${table}:`));
  },

  /** @param {string} key @param {string | null} text @returns {boolean} whether all is stored */
  write(key, text) {
    if (text === null && unsaved.has(key) && !storedKeys().includes(key)) unsaved.delete(key);
    else unsaved.set(key, text);
    // In order, stopping at a failure: a damaged record is replaced only once its copy is safe.
    for (const [each, value] of unsaved) {
      if (!store(each, value) && !(dropCaches() && store(each, value))) break;
      unsaved.delete(each);
    }
    report(unsaved.size === 0);
    return unsaved.size === 0;
  },

  /** For what can be lost without harm. @param {string} key @param {string} text */
  cache(key, text) {
    if (!unsaved.size) store(`cache:${key}`, text);
  },

  /** Move a damaged record out of the way, and keep it. @param {string} key */
  setAside(key) {
    this.write(`damaged:${key}:${randomName()}`, this.read(key));
    this.write(key, null);
  },

  /** @param {(key: string) => void} watcher told of each key that another tab changes */
  watch(watcher) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) watcher(key.slice(PREFIX.length));
    });
  },

  /** @param {(saving: boolean) => void} watcher */
  watchSaving(watcher) {
    report = watcher;
  },
};

function storedKeys() {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** @param {string} key @param {string | null} text */
function store(key, text) {
  return attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

function dropCaches() {
  return storedKeys().filter((key) => key.startsWith("cache:") && store(key, null)).length > 0;
}

/** @template Value @param {() => Value} access @param {Value} otherwise */
function attempt(access, otherwise) {
  try {
    return access();
  } catch {
    return otherwise;
  }
}
