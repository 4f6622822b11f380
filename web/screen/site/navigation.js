// Going to another game, or home, without restarting Python. Each address is still a real page.

import { onNewDay } from "../../base/days.js";
import { find } from "../../base/dom.js";
import { fetchText, parseJson } from "../../base/failures.js";
import { inLanguage, pageAt, partsOf, site } from "../../base/site.js";
import { dialogs } from "../../dialogs/dialog.js";
import { isOutOfDate } from "../../play/address.js";

/** @import {Session} from "../../play/session.js" */

export class Navigation {
  /** @param {Session} session @param {() => Promise<void>} arrive called once the page has changed */
  constructor(session, arrive) {
    this.session = session;
    this.arrive = arrive;
    anchorAddresses(document, location.href);
    document.addEventListener("click", (event) => {
      const link = event.target instanceof Element && event.target.closest("a");
      const plain = !(
        event.ctrlKey ||
        event.metaKey ||
        event.shiftKey ||
        event.altKey ||
        event.button
      );
      if (!link || !plain || link.hash || pageAt(link.href) === null) return;
      event.preventDefault();
      this.goTo(link.href);
    });
    addEventListener("popstate", () => {
      // This entry of the history may be from before a change of language.
      history.replaceState(history.state, "", inLanguage(site.language, location.href));
      const isHeading = location.hash && document.getElementById(location.hash.slice(1));
      if (!isHeading) this.goTo(location.href, false);
    });
    // A phone brings a page back next morning without loading it again.
    onNewDay((wasAway) => wasAway && isOutOfDate() && this.goTo(location.href, false));
  }

  /** @param {string} variant */
  async goToVariant(variant) {
    const { game } = partsOf(variant);
    if (game !== this.session.page) await this.goTo(site.link(`${game}/`));
  }

  /** @param {string} address @param {boolean} [remember] as a new entry in the history */
  async goTo(address, remember = true) {
    const elsewhere = pageAt(address) !== this.session.page;
    const visit = this.session.leave();
    const page = elsewhere ? await fetchPage(address) : document;
    if (visit.aborted) return;
    if (!page) return location.assign(address);
    if (remember) history[elsewhere ? "pushState" : "replaceState"]({ chosen: true }, "", address);
    dialogs.closeAll();
    if (elsewhere) {
      document.title = page.title;
      document.body.dataset.game = page.body.dataset.game;
      for (const part of page.querySelectorAll("[data-own]")) {
        find(`[data-own="${part.getAttribute("data-own")}"]`).replaceWith(part);
      }
    }
    scrollTo(0, 0);
    await this.arrive();
  }
}

/** @param {string} address @returns {Promise<Document | null>} only a page of this very release */
export async function fetchPage(address) {
  const text = await fetchText(address.split(/[?#]/)[0]);
  const page = new DOMParser().parseFromString(text ?? "", "text/html");
  const assets = parseJson(page.getElementById("site")?.textContent)?.assets;
  anchorAddresses(page, address);
  return JSON.stringify(assets) === JSON.stringify(site.assets) ? page : null;
}

/** Relative addresses would point elsewhere once the page's own has changed. @param {Document} page @param {string} base */
function anchorAddresses(page, base) {
  for (const [selector, name] of [
    ["a, link[rel$=icon]", "href"],
    ["img", "src"],
  ]) {
    for (const each of page.querySelectorAll(selector)) {
      const value = each.getAttribute(name) ?? "#";
      if (!value.startsWith("#")) each.setAttribute(name, new URL(value, base).href);
    }
  }
}
