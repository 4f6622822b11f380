// The page's canonical link, which is what a phone's own Share button sends.

import { LANGUAGES } from "#protocol";
import { site } from "../../base/site.js";

/** @import {Session} from "../../play/session.js" */

/** @param {Session} session */
export function keepCanonicalLink(session) {
  const built = document.querySelector('link[rel="canonical"]');
  if (!built) return;
  // The site may be served at another address than the one that the build was given.
  const root = new URL(site.root, built.getAttribute("href") ?? "");

  function update() {
    const { page, view } = session;
    // A search engine makes no move, and so still finds the plain address on a game's own page.
    const path =
      view?.deal && (view.can_restart || view.address === view.link)
        ? view.link
        : LANGUAGES[site.language] + (page && `${page}/`);
    built?.setAttribute("href", new URL(path, root).href);
    document
      .querySelector('[property="og:url"]')
      ?.setAttribute("content", new URL(path, root).href);
  }
  session.changed.watch(update);
  session.modeChanged.watch(update);
}
