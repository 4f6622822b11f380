// Fetches the rest of the page once the cards are on show: the dialogs, and then `later.js`.

import { tolerate } from "../../base/failures.js";
import { site } from "../../base/site.js";
import { addDialogs } from "../../dialogs/markup.js";

/** @type {Promise<boolean> | null} */
let fetching = null;
let [hasDialogs, failures] = [false, 0];

/** Fetch it once, or try again after a failure. @returns {Promise<boolean>} whether it has come */
export function haveTheRest() {
  fetching ??= fetchTheRest().then((hasCome) => {
    if (!hasCome) fetching = null;
    return hasCome;
  });
  return fetching;
}

async function fetchTheRest() {
  hasDialogs ||= await addDialogs();
  if (!hasDialogs) return false;
  // A browser remembers that a script has failed, unless it is asked for by another name.
  const script = site.address(site.assets.later) + (failures ? `#${failures}` : "");
  if (await import(script).catch(tolerate(TypeError))) return true;
  failures++;
  return false;
}
