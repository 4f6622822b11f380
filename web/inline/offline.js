// Runs in the page that sw.js sends in place of one that it neither keeps nor can fetch.

import { ENGLISH, languageOf, translated } from "../base/languages.js";
import { FELL_BACK, playersLanguage } from "../language/choice.js";
import { showNotice } from "./notice.js";

const { href: root } = new URL("./", navigator.serviceWorker.controller?.scriptURL);
const [asked, own] = [languageOf(root, location.href), playersLanguage()];

if (asked === own) {
  showNotice();
  document.querySelector("a")?.setAttribute("href", location.href.split("#")[0]);
} else {
  const instead = new URL(translated(root, location.href, own));
  if (asked !== ENGLISH) instead.search += instead.search ? `&${FELL_BACK}` : FELL_BACK;
  location.replace(instead);
}
