// Starting Python, and what the player sees until it is up or if it cannot start.

import { find } from "../../base/dom.js";
import { fetchText } from "../../base/failures.js";
import { hasTable, site } from "../../base/site.js";
import { say, sentences } from "../../base/words.js";
import { notices, warn } from "../../notices/notices.js";
import { haveTheRest } from "./rest.js";

/** @import {Session} from "../../play/session.js" */
/** @import {Status} from "../game/status.js" */

/**
 * @param {Session} session
 * @param {Status} status
 * @returns {() => void} what starts Python
 */
export function followLoading(session, status) {
  const { process } = session.python;
  const label = find("#loading p");
  const bar = find("#loading progress", HTMLProgressElement);
  const retry = find("#loading button");
  let rule = "";

  /** Say how far it has got, but only to a player who is waiting for it. */
  function tell() {
    const waiting = Boolean(session.preview?.waiting);
    const progress =
      bar.value < 1
        ? say("loading-share", { percent: Math.floor(bar.value * 100) })
        : say("starting");
    const why = waiting ? say("move-waits") : rule;
    const wanted = session.mode === "loading" && (waiting || (rule && !session.view?.deal));
    notices.set("loading", wanted ? { rank: "passing", text: sentences(why, progress) } : null);
    find("#table").setAttribute("aria-busy", String(waiting));
  }

  /** @param {number} part */
  function showProgress(part) {
    const changed = Math.floor(part * 100) !== Math.floor(bar.value * 100);
    bar.value = part;
    if (changed) tell();
  }

  session.previewed.watch((preview) => {
    rule = say(preview.rule);
    tell();
  });
  session.changed.watch(tell);
  session.modeChanged.watch(() => {
    rule = "";
    tell();
  });

  /** @param {string} text @param {boolean} canRetry */
  function showFailure(text, canRetry) {
    status.markFailed(true);
    label.textContent = text;
    label.setAttribute("role", "alert");
    retry.hidden = !canRetry;
    if (!hasTable(session.page))
      warn("start", text, [canRetry && [say("try-again"), () => retry.click()]]);
  }

  // Whatever Python enables needs the rest of the page, so its first answer waits for that.
  let restHasCome = () => {};
  process.holdUntil(
    new Promise((resolve) => {
      restHasCome = () => resolve(null);
    }),
  );
  let isAlive = false;

  /** @param {boolean} again */
  async function start(again) {
    if (!globalThis.WebAssembly) showFailure(say("no-webassembly"), false);
    else if (!isAlive) process.start(again);
    isAlive = true;
    if (await haveTheRest()) restHasCome();
    else showFailure(say("could-not-start", { cause: say("start-no-network") }), true);
  }

  retry.addEventListener("click", () => {
    warn("start", "");
    label.removeAttribute("role");
    label.textContent = "";
    status.markFailed(false);
    showProgress(0);
    start(true);
    reloadIfReplaced();
  });
  process.progress.watch(showProgress);
  process.failed.watch((cause) => {
    isAlive = false;
    showFailure(say("could-not-start", { cause }), true);
  });
  return () => start(false);
}

/** If a release has landed since this page came, the files that it names are gone for good. */
async function reloadIfReplaced() {
  const page = await fetchText(location.pathname, { cache: "reload" });
  if (page && !Object.values(site.assets).every((name) => page.includes(name))) location.reload();
}
