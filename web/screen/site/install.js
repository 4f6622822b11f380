// Installing the app, and keeping the browser from erasing the player's records.

import { isInstalled } from "../../base/device.js";
import { find } from "../../base/dom.js";
import { tolerate } from "../../base/failures.js";
import { say } from "../../base/words.js";
import { openDialog } from "../../dialogs/dialog.js";
import { notices } from "../../notices/notices.js";
import { recordsSafeguarded } from "../../storage/notes.js";

/** @import {Choices} from "../../notices/notices.js" */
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
 * player, so not at the start. If it will not, say so at a quiet moment, before the next game begins.
 * @param {Session} session
 */
export function safeguardRecords(session) {
  let atRisk = false;
  const then = (/** @type {() => void} */ action) => () => {
    notices.set("safeguard", null);
    action();
  };
  /** @type {Choices} */
  const choices = [
    [say("install-the-app"), then(install)],
    [say("save-a-backup"), then(() => find('#statistics [data-do="export"]').click())],
  ];
  session.changed.watch(async ({ view, played, arrived, moved }) => {
    if (moved) notices.set("safeguard", null);
    // A puzzle's words already take all the room that its cards leave.
    if (atRisk && arrived && !view.can_restart && !view.task && !recordsSafeguarded.read()) {
      atRisk = false;
      recordsSafeguarded.write();
      const text = say("records-at-risk");
      notices.set("safeguard", { rank: "offer", text, choices });
    } else if (played && view.state === "met" && view.counts && !recordsSafeguarded.read()) {
      atRisk = !(await persist()) && !isInstalled();
    }
  });
}
