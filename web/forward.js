// Runs first in each page whose address names no language, and sends the player on to their own.

import { LANGUAGES } from "#protocol";
import { browsersLanguage, storedLanguage } from "./storage/language.js";

const { root = "", words } = document.currentScript?.dataset ?? {};
const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
// A reload is no first visit, even where nothing can be stored.
const wanted = storedLanguage() ?? (visit?.type === "reload" ? undefined : browsersLanguage());
// The service worker adds `offline` when it has sent the player back from that language.
const folder = wanted && !new URLSearchParams(location.search).has("offline") && LANGUAGES[wanted];

if (folder) {
  const { href } = new URL(root, location.href);
  document.documentElement.hidden = true;
  location.replace(href + folder + location.href.slice(href.length));
} else if (words) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: words }),
  );
}
