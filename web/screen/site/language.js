// Choosing the language, on the home page and in Settings.

import { delay } from "../../base/delay.js";
import { button, fill, onCommand } from "../../base/dom.js";
import { inLanguage, site } from "../../base/site.js";
import { say } from "../../base/words.js";
import { FELL_BACK, storedLanguage, storeLanguage } from "../../language/choice.js";
import { warn } from "../../notices/notices.js";
import { local } from "../../storage/local.js";
import { fetchLanguage, takeOver } from "../../storage/offline_copy.js";

const SENT_BACK = new RegExp(`[?&]${FELL_BACK}(?=#|$)`);
const TAKING_OVER = 2000; // milliseconds

/** Take a first visit's language as the player's, unless they had asked for another. */
export function settleLanguage() {
  if (SENT_BACK.test(location.href)) {
    history.replaceState(history.state, "", location.href.replace(SENT_BACK, ""));
    warn("language", say("language-needs-network"));
  } else if (!storedLanguage()) {
    storeLanguage(site.language);
  }
  const isOwn = (storedLanguage() ?? site.language) === site.language;
  document.body.classList.toggle("other-language", !isOwn);
}

export function offerLanguages() {
  // On a closed list each arrow key makes a change, and only Enter means a choice.
  let isBrowsing = false;
  /** @param {string} name @param {(list: HTMLSelectElement, event: Event) => unknown} action */
  const onList = (name, action) =>
    document.addEventListener(name, (event) => {
      const { target } = event;
      if (target instanceof HTMLSelectElement && target.closest(".language")) action(target, event);
    });
  onList("keydown", (list, event) => {
    const { key } = /** @type {KeyboardEvent} */ (event);
    if (key === "Enter" && list.value !== site.language) {
      event.preventDefault();
      choose(list, list.value);
    } else {
      isBrowsing = true;
      setTimeout(() => {
        isBrowsing = false;
      });
    }
  });
  onList("change", (list) => isBrowsing || choose(list, list.value));
  onList("focusout", (list) => {
    list.value = wanted;
  });
  const closeGlobe = () => document.querySelector("#globe")?.removeAttribute("open");
  addEventListener("keydown", ({ key }) => key === "Escape" && closeGlobe());
  addEventListener("pointerdown", ({ target }) => {
    if (!(target instanceof Element && target.closest("#globe"))) closeGlobe();
  });
  onCommand("keep-language", (control) => choose(control, site.language));
}

/** The latest choice, which an earlier one that is slower to fetch must not overrule. */
let wanted = site.language;

/** @param {Element} control any in the chooser @param {string} code @param {boolean} [anyway] */
async function choose(control, code, anyway = false) {
  const chooser = /** @type {Element} */ (control.closest(".language"));
  const [note, list] = [
    chooser.getElementsByTagName("p")[0],
    chooser.getElementsByTagName("select")[0],
  ];
  /** @param {...(string | Element)} why */
  const refuse = (...why) => {
    list.value = wanted = site.language;
    fill(note, ...why);
  };
  wanted = code;
  if (!local.saving && !anyway) {
    const goOn = button(say("language-anyway"), () => choose(list, code, true));
    return refuse(say("language-unsaved"), " ", goOn);
  }
  fill(note, say("language-fetching"));
  const fetched = await fetchLanguage(code);
  if (wanted !== code) return;
  if (!fetched) return refuse(say("language-needs-network"));
  storeLanguage(code);
  // A request that is still open in the old worker can delay the update, so the wait has a limit.
  if (fetched.update) await Promise.race([takeOver(fetched.update), delay(TAKING_OVER)]);
  // A reload keeps this entry of the history, which knows the game on the table.
  history.replaceState(history.state, "", inLanguage(code, location.href));
  location.reload();
}
