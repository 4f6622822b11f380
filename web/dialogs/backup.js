// Saving a backup to a file, and merging one in.

import { Refusal } from "../python/client.js";
import { element, find, onCommand } from "../shell/dom.js";
import { dayOf } from "../shell/format.js";
import { settings } from "../shell/settings.js";
import { entries } from "../storage/entries.js";
import { local } from "../storage/local.js";

/** @import {Log} from "../storage/log.js" */
/** @import {Reply} from "../types.js" */

/** @param {Log} log @param {() => Promise<unknown>} changed */
export function setUpBackups(log, changed) {
  const picker = find("#statistics input[type=file]", HTMLInputElement);
  const here = () => ({ saves: local.saves(), settings: settings.chosen });

  onCommand("export", async () => {
    const { text } = await log.ask("export", { ...here(), unreadable: await log.damaged() });
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    element("a", { href, download: `yukon-solitaire-${dayOf()}.json` }).click();
    if (!log.whole) tell("The backup lacks your results: the browser would not open them.");
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  onCommand("import", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    tell("Reading the backup…");
    try {
      await log.python.ask("check_backup_size", { size: file.size });
      const before = here();
      const merged = await log.ask("merge", { data: await base64Of(file), ...before });
      await store(merged, before.saves);
      await changed();
      tell(merged.note);
    } catch (error) {
      const cause =
        error instanceof Refusal ? error.message : "The browser could not read or store it.";
      tell(`${file.name} was not imported. ${cause} Nothing has changed.`);
    }
    picker.value = "";
  });
}

/** @param {string} text */
export function tell(text) {
  const note = find("#backup-note");
  note.textContent = text;
  if (text) note.scrollIntoView({ block: "nearest" });
}

/** All or nothing. @param {Reply} merged @param {Record<string, string>} before */
async function store(merged, before) {
  const keys = Object.keys(merged.saves);
  if (keys.some((key) => local.read(key) !== (before[key] ?? null))) {
    throw new Refusal("A game was played in another tab meanwhile; please try again.");
  }
  try {
    for (const key of merged.setAside) local.setAside(key);
    if (!keys.every((key) => local.write(key, merged.saves[key])))
      throw new Refusal("The browser’s storage is full or blocked.");
    await entries.add(merged.results);
  } catch (error) {
    for (const key of keys) local.write(key, before[key] ?? null);
    throw error;
  }
  settings.set(merged.settings);
}

/** @param {File} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
