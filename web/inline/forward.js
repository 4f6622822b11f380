// Runs first in every page, and sends the player on to the language that they should see.

import { languageOf, translated } from "../base/languages.js";
import { languageToShow } from "../language/choice.js";

const { root = "", words } = document.currentScript?.dataset ?? {};
const { href } = new URL(root, location.href);
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);

if (!forward(visit?.type) && words) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: words }),
  );
}
// A browser may bring a page back from its memory, without running it again.
addEventListener("pageshow", ({ persisted }) => persisted && forward("back_forward"));

/** @param {string} [how] @returns {boolean} whether the page is being left */
function forward(how) {
  const code = languageOf(href, location.href);
  const wanted = languageToShow(code, how);
  if (wanted === code) return false;
  document.documentElement.hidden = true;
  location.replace(translated(href, location.href, wanted));
  return true;
}
