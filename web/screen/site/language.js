// Choosing the language, on the home page and in Settings.

import { fill } from "../../base/dom.js";
import { inLanguage, site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { warn } from "../../notices/notices.js";
import { keepLanguage } from "../../notices/offline.js";
import { storedLanguage, storeLanguage } from "../../storage/language.js";
import { local } from "../../storage/local.js";

/** @import {Session} from "../../play/session.js" */

/** The service worker adds this to an address, when it answers in place of another language. */
const SENT_BACK = /[?&]offline(?=#|$)/;

/** Take a first visit's language as the player's, unless they had asked for another. */
export function settleLanguage() {
  if (SENT_BACK.test(location.href)) {
    history.replaceState(history.state, "", location.href.replace(SENT_BACK, ""));
    warn("language", say("language-needs-network"));
  } else if (!storedLanguage()) {
    storeLanguage(site.language);
  }
}

/** @param {Session} session */
export function offerLanguages(session) {
  document.addEventListener("change", async ({ target: list }) => {
    const note = list instanceof Element && list.closest(".language")?.querySelector("p");
    if (!note || !(list instanceof HTMLSelectElement)) return;
    const code = list.value;
    fill(note, say("language-fetching"));
    const obstacle = await fetchLanguage(code, session);
    if (list.value !== code) return; // The player has chosen again meanwhile.
    if (!obstacle) return changeTo(code);
    fill(note, obstacle);
    list.value = site.language;
  });
}

/** @param {string} code @param {Session} session @returns {Promise<string>} why not, or no text */
async function fetchLanguage(code, { view }) {
  if (!local.saving && view?.moves && !view.won) return say("language-unsaved");
  const answer = await keepLanguage(code).catch(() => null);
  if (!answer) return say("language-needs-network");
  return answer.ok ? "" : say("language-needs-update");
}

/** A reload keeps this entry of the history, which knows the game on the table. @param {string} code */
function changeTo(code) {
  storeLanguage(code);
  history.replaceState(history.state, "", inLanguage(code, location.href));
  location.reload();
}
