// Starting Python, and what the player sees until it is up or if it cannot start.

import { find } from "../base/dom.js";

/** @import {Process} from "../python/process.js" */
/** @import {Status} from "./status.js" */

/** @param {Process} process @param {Status} status */
export function startPython(process, status) {
  const label = find("#loading p");
  const bar = find("#loading progress", HTMLProgressElement);
  const retry = find("#loading button");

  /** @param {number} part */
  function showProgress(part) {
    bar.value = part;
    label.textContent = part < 1 ? `Loading the rules… ${Math.floor(part * 100)}%` : "Starting…";
  }

  /** @param {string} text @param {boolean} canRetry */
  function showFailure(text, canRetry) {
    status.markFailed(true);
    label.textContent = text;
    label.setAttribute("role", "alert");
    retry.hidden = !canRetry;
  }

  retry.addEventListener("click", () => {
    label.removeAttribute("role");
    status.markFailed(false);
    showProgress(0);
    process.start(true);
  });
  process.progress.watch(showProgress);
  process.failed.watch((cause) => showFailure(`The game could not start: ${cause}.`, true));
  if (globalThis.WebAssembly) process.start();
  else
    showFailure(
      "This game needs WebAssembly, which this browser lacks or has switched off.",
      false,
    );
}
