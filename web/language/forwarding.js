// Sending the player on to the language that they should see.

import { languageOf, translated } from "../base/languages.js";
import { languageToShow } from "./choice.js";

/** @param {string} root of the site @returns {boolean} whether the page is being left */
export function forwardIfNeeded(root) {
  /** @param {string} [visit] */
  function forward(visit) {
    const code = languageOf(root, location.href);
    const wanted = languageToShow(code, visit);
    if (wanted === code) return false;
    document.documentElement.hidden = true;
    location.replace(translated(root, location.href, wanted));
    return true;
  }
  // A browser may bring a page back from its memory, without running it again.
  addEventListener("pageshow", ({ persisted }) => persisted && forward("back_forward"));
  return forward(visitType());
}

/** Say how the browser came to this page, such as by a "reload". */
export function visitType() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type;
}
