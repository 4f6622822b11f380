// Saving a backup or a spreadsheet to a file or the clipboard, and merging a backup in.

import { today } from "../base/days.js";
import { isInstalledOnIos } from "../base/device.js";
import { button, element, fill, find, onCommand } from "../base/dom.js";
import { tolerate } from "../base/failures.js";
import { say } from "../base/words.js";
import { prompt } from "../notices/notices.js";
import { exportRecords, importRecords } from "../play/records.js";
import { Refusal } from "../python/client.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import {Choice} from "../notices/notices.js" */
/** @import {Session} from "../play/session.js" */

/** @param {Session} session @param {() => Promise<unknown>} changed */
export function setUpBackups(session, changed) {
  const picker = find("#statistics input[type=file]", HTMLInputElement);

  /** @param {string} text @param {"json" | "csv"} ending */
  function save(text, ending) {
    const type = { json: "application/json", csv: "text/csv" }[ending];
    const file = new File([text], `yukon-solitaire-${today()}.${ending}`, { type });
    if (!session.python.log.whole) tell(say("export-incomplete"));
    // In an installed iOS app a download does nothing, or opens a preview with no way back.
    const canShare = "share" in navigator && (navigator.canShare?.({ files: [file] }) ?? true);
    if (isInstalledOnIos() && canShare) shareFile(file);
    else download(file);
  }

  onCommand("export", async () => save(await exportRecords(session), "json"));
  onCommand("save-csv", async () => save(await session.ask("storage.spreadsheet", {}), "csv"));
  onCommand("import", () => picker.click());
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const refusal = (/** @type {string} */ cause) =>
      say("not-imported", { file: file.name, cause });
    await merge(file.size, () => textOf(file), refusal);
    picker.value = "";
  });

  onCommand("copy-records", async () => {
    const text = await exportRecords(session);
    await copy(text, session.python.log.whole ? [] : [say("export-incomplete")]);
  });
  onCommand("paste-records", async () => {
    const text = await navigator.clipboard.readText?.().catch(tolerate(DOMException));
    if (text === undefined) openDialog("paste");
    else await mergePasted(text);
  });
  // A browser that will not let the page read the clipboard still lets the player paste.
  find("#paste textarea").addEventListener("paste", (event) => {
    event.preventDefault();
    closeDialog(find("#paste", HTMLDialogElement));
    mergePasted(event.clipboardData?.getData("text") ?? "");
  });

  /** @param {string} text */
  const mergePasted = (text) =>
    merge(
      text.length,
      async () => text.trim(),
      (cause) => say("not-pasted", { cause }),
    );

  /** @param {number} size @param {() => Promise<string>} read @param {(cause: string) => string} refusal */
  async function merge(size, read, refusal) {
    tell(say("import-reading"));
    try {
      await session.ask("storage.check_size", { size });
      const note = await importRecords(session, await read());
      await changed().finally(() => tell(note));
    } catch (error) {
      tell(refusal(error instanceof Refusal ? error.message : say("import-failed")));
    }
  }
}

/** Copying needs a fresh tap, and writing the backup may have outlasted the last. @param {string} text @param {string[]} warnings */
async function copy(text, warnings, isRetry = false) {
  try {
    await navigator.clipboard.writeText(text);
    tell([say("records-copied"), ...warnings].join(" "));
  } catch {
    if (isRetry) tell(say("copy-refused"));
    else tell(say("copy-ready"), [[say("copy-now"), () => copy(text, warnings, true)]]);
  }
}

/** Unlike `file.text()`, this reads the UTF-16 that Windows saves. @param {File} file @returns {Promise<string>} */
function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  element("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Sharing needs a fresh tap, and writing the backup may have outlasted the last. @param {File} file */
async function shareFile(file, isRetry = false) {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    if (isRetry) download(file);
    else tell(say("file-ready"), [[say("save-file"), () => shareFile(file, true)]]);
  }
}

/** Say something about a backup where the player can see it. @param {string} text @param {Choice[]} [choices] */
export function tell(text, choices = []) {
  const open = [...document.querySelectorAll("dialog[open] .backup-note")].at(-1);
  for (const note of document.querySelectorAll(".backup-note")) fill(note);
  if (!text) return;
  if (!open) return prompt(text, choices);
  const buttons = choices.map(([label, choose]) => button(label, choose));
  fill(open, `${text} `, ...buttons);
  open.scrollIntoView({ block: "nearest" });
}
