// Installing the app, and keeping the browser from erasing the player's records.

import { find, onCommand } from "../base/dom.js";
import { openDialog } from "../dialogs/dialog.js";
import { banner } from "../notices/notices.js";
import { recordsSafeguarded } from "../storage/notes.js";

const installed = matchMedia("(display-mode: standalone)").matches;

/** @type {(Event & {prompt: () => Promise<unknown>}) | null} */
let offer = null;

export function offerInstalling() {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer = /** @type {typeof offer} */ (event);
  });
  addEventListener("appinstalled", () => document.body.classList.add("installed"));
  onCommand("install", install);
}

/** iOS and Firefox make no offer, so they get the steps. */
function install() {
  if (offer) offer.prompt();
  else openDialog("install");
  offer = null;
}

/** After a win, when there is something to lose: Firefox asks the player, so not at the start. */
export async function safeguardRecords() {
  if (recordsSafeguarded.read()) return;
  recordsSafeguarded.write();
  if (installed || (await navigator.storage?.persist?.().catch(() => false))) return;
  const then = (/** @type {() => void} */ action) => () => {
    banner("safeguard", "");
    action();
  };
  banner("safeguard", "This browser may erase your records if you stay away.", {
    "Install the app": then(install),
    "Save a backup": then(() => find('#statistics [data-do="export"]').click()),
  });
}
