// What the player sees until Python is up, or if it cannot start.

import { setState } from "../play/status.js";
import { find } from "./dom.js";

const label = find("#loading p");
const bar = find("#loading progress", HTMLProgressElement);
const retry = find("#loading button");

/** @param {number} part */
export function showProgress(part) {
  bar.value = part;
  label.textContent = part < 1 ? `Loading the rules… ${Math.floor(part * 100)}%` : "Starting…";
}

/** @param {string} text @param {() => void} [tryAgain] */
export function showFailure(text, tryAgain) {
  setState("error");
  label.textContent = text;
  label.role = "alert";
  retry.hidden = !tryAgain;
  retry.onclick = () => {
    label.role = null;
    setState("loading");
    showProgress(0);
    tryAgain?.();
  };
}
