// Runs in the page that sw.js sends in place of one that it does not keep.

import { LANGUAGES } from "#protocol";
import { ENGLISH, languageOf, translated } from "../base/languages.js";
import { FELL_BACK, playersLanguage } from "../language/choice.js";
import { visitType } from "../language/forwarding.js";
import { showNotice } from "./notice.js";

const { href: root } = new URL("./", navigator.serviceWorker.controller?.scriptURL);
const [asked, own] = [languageOf(root, location.href), playersLanguage()];

if (asked !== ENGLISH) fallBack();
else if (own !== ENGLISH) location.replace(translated(root, location.href, own));
else if (visitType() !== "reload")
  location.reload(); // For a reload, sw.js tries the network.
else fallBack();

/** The network has failed, so open this page in a language that is kept: the player's if possible. */
async function fallBack() {
  for (const code of [own, ...Object.keys(LANGUAGES)]) {
    const instead = new URL(translated(root, location.href, code));
    if (code === asked || !(await caches.match(instead, { ignoreSearch: true }))) continue;
    instead.search += instead.search ? `&${FELL_BACK}` : FELL_BACK;
    return location.replace(instead);
  }
  showNotice();
  document.querySelector("a")?.addEventListener("click", () => location.reload());
}
