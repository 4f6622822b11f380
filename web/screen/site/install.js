// Installing the app, and keeping the browser from erasing the player's records.

import { isInstalled } from "../../base/device.js";
import { find } from "../../base/dom.js";
import { tolerate } from "../../base/failures.js";
import { say } from "../../base/words.js";
import { openDialog } from "../../dialogs/dialog.js";
import { notices } from "../../notices/notices.js";
import { recordsOffered, recordsSafeguarded } from "../../storage/notes.js";

/** @import {Choices} from "../../notices/notices.js" */
/** @import {Progress} from "../../play/progress.js" */
/** @import {Session} from "../../play/session.js" */

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let offer = null;

export function offerInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
  });
  addEventListener("appinstalled", () => {
    document.body.classList.add("installed");
    persist();
  });
  // Being installed makes the request succeed, but does not replace it.
  if (isInstalled()) persist();
}

/** It throws where storage is blocked. */
async function persist() {
  return navigator.storage?.persist?.().catch(tolerate(TypeError, DOMException));
}

/** iOS and Firefox make no offer, so they get the steps. */
export function install() {
  if (offer) offer.prompt();
  else openDialog("install");
  offer = null;
}

/**
 * Ask the browser to keep the records after a win, when there is something to lose: Firefox asks the
 * player, so not at the start. If it will not, the win's panel says so, once.
 * @param {Session} session
 */
export function safeguardRecords(session) {
  session.changed.watch(async ({ view, played, arrived }) => {
    if (arrived) find("#at-risk").hidden = true;
    if (!played || view.state !== "met" || !view.counts || recordsSafeguarded.read()) return;
    const isSafe = (await persist()) || isInstalled();
    if (isSafe || view.task || view.game.id !== session.view?.game.id) return;
    recordsSafeguarded.write();
    find("#at-risk").hidden = false;
  });
}

/** On iOS the installed app has storage of its own, and so starts empty. @param {Progress} progress */
export async function offerToBringRecords(progress) {
  if (!isInstalled() || recordsOffered.read()) return;
  await progress.refresh();
  if (!progress.isEmpty) return;
  const press = (/** @type {string} */ command) => () =>
    find(`#statistics [data-do="${command}"]`).click();
  /** @type {Choices} */
  const choices = [
    [say("paste"), press("paste-records")],
    [say("import"), press("import")],
  ];
  const [text, onDismiss] = [say("app-starts-empty"), () => recordsOffered.write()];
  notices.set("bring", { rank: "offer", text, choices, onDismiss });
  progress.changed.watch(() => progress.isEmpty || notices.set("bring", null));
}
