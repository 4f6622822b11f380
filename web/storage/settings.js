// The player's settings. Python defines them, and reports a stored record that is damaged or newer.

import { KEYS, SETTINGS, SETTINGS_VERSION } from "#protocol";
import { parseJson } from "../base/failures.js";
import { Signal } from "../base/signal.js";
import { site } from "../base/site.js";
import { local } from "./local.js";

/** @import {Settings} from "#protocol" */

/** Only what the player has changed. @type {Record<string, unknown>} */
let chosen = stored() ?? {};

export const settings = {
  /** @type {Signal} */
  changed: new Signal(),

  /** @template {keyof Settings} Name @param {Name} name @returns {Settings[Name]} */
  get(name) {
    /** @type {{values: unknown[], default: unknown}} */
    const setting = SETTINGS[name];
    const value = setting.values.includes(chosen[name]) ? chosen[name] : setting.default;
    return /** @type {Settings[Name]} */ (value);
  },

  /** @param {Partial<Settings>} changes */
  set(changes) {
    chosen = { ...chosen, ...changes };
    const text = JSON.stringify({ version: SETTINGS_VERSION, values: chosen });
    if (stored()) local.write({ [KEYS.settings]: text });
    this.changed.send();
  },

  /** Take up what another tab or an import has stored. */
  reload() {
    chosen = stored() ?? chosen;
    this.changed.send();
  },
};

local.changedElsewhere.watch((key) => key === KEYS.settings && settings.reload());

/** @returns {Record<string, unknown> | null} null for a record that must not be overwritten */
function stored() {
  const text = local.read(KEYS.settings);
  if (text === null) return {};
  const { version, values } = parseJson(text) ?? {};
  return version === SETTINGS_VERSION && typeof values === "object" ? values : null;
}

/** Name one of a variant's own settings. @param {"level" | "favourite"} kind @param {string} variant */
export const nameFor = (kind, variant) => /** @type {keyof Settings} */ (`${kind}:${variant}`);

/** @param {string} page a game's slug; any other page gets the default level */
export function levelOf(page) {
  const own = page in site.names && settings.get(nameFor("level", page));
  return String(own || settings.get("difficulty"));
}

export const favourites = () =>
  Object.keys(site.names).filter((variant) => settings.get(nameFor("favourite", variant)));
