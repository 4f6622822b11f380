// Saving a backup to a file, and merging one in.

import { today } from "../base/days.js";
import { element, find, onCommand } from "../base/dom.js";
import { exportRecords, importRecords } from "../play/records.js";
import { Refusal } from "../python/client.js";

/** @import {Session} from "../play/session.js" */

/** @param {Session} session @param {() => Promise<unknown>} changed */
export function setUpBackups(session, changed) {
  const picker = find("#statistics input[type=file]", HTMLInputElement);

  onCommand("export", async () => {
    const text = await exportRecords(session);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    element("a", { href, download: `yukon-solitaire-${today()}.json` }).click();
    if (!session.python.log.whole)
      tell("The backup lacks your results: the browser would not open them.");
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });

  onCommand("import", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    tell("Reading the backup…");
    try {
      const note = await importRecords(session, file);
      await changed().finally(() => tell(note));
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
