// The player's settings. The form in the Settings dialog defines their names, values and defaults.

import { local } from "../storage/local.js";
import { find } from "./dom.js";
import { banner } from "./notices.js";

const VERSION = 1;
const form = find("#settings form", HTMLFormElement);
const inputs = [...form.querySelectorAll("input")];

/** Only what the player has changed. @type {Record<string, string | boolean>} */
let chosen = {};
let fromNewerVersion = false;
/** @type {(() => void)[]} */
const watchers = [];

export const settings = {
  /** @param {string} name @returns {any} */
  get(name) {
    const own = inputs.filter((input) => input.name === name);
    if (own[0].type === "checkbox")
      return chosen[name] === undefined ? own[0].defaultChecked : chosen[name] === true;
    return (
      own.find(({ value }) => value === chosen[name]) ?? own.find((input) => input.defaultChecked)
    )?.value;
  },

  /** @param {Record<string, string | boolean>} changes */
  set(changes) {
    chosen = { ...chosen, ...changes };
    if (!fromNewerVersion)
      local.write("settings", JSON.stringify({ version: VERSION, values: chosen }));
    apply();
  },

  get chosen() {
    return chosen;
  },

  /** @param {() => void} watcher */
  watch(watcher) {
    watchers.push(watcher);
  },
};

function load() {
  const text = local.read("settings");
  try {
    const { version, values } = JSON.parse(text ?? '{"version": 1, "values": {}}');
    fromNewerVersion = Number.isInteger(version) && version > VERSION;
    if (fromNewerVersion) {
      banner(
        "settings",
        "Your settings were saved by a newer version, so they are left untouched.",
      );
    } else if (
      version === VERSION &&
      values.constructor === Object &&
      Object.entries(values).every(isSetting)
    ) {
      chosen = values;
    } else {
      throw new TypeError("not a record of settings");
    }
  } catch {
    local.setAside("settings");
    banner(
      "settings",
      "Your settings were damaged, and have been set aside. Your games and statistics are safe.",
    );
  }
  apply();
}

/** @param {[string, unknown]} entry */
function isSetting([name, value]) {
  return (
    /^[a-z]{1,40}$/i.test(name) &&
    (typeof value === "boolean" || (typeof value === "string" && /^[a-z0-9-]{1,40}$/.test(value)))
  );
}

function apply() {
  for (const input of inputs) {
    const value = settings.get(input.name);
    input.checked = input.type === "checkbox" ? value : value === input.value;
  }
  for (const name of ["felt", "hand", "clock"]) document.body.dataset[name] = settings.get(name);
  for (const watcher of watchers) watcher();
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  settings.set({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
});
local.watch((key) => key === "settings" && load());
load();
