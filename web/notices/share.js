// Sharing a link: the system's own sheet, else the clipboard, else the text to copy by hand.

import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { prompt, toast } from "./notices.js";

/** @import {Share} from "#protocol" */

/** @param {Share} shared */
export async function share(shared) {
  // The link goes inside the text, since iOS makes two items of them and Copy keeps only one.
  const key = shared.key.map((each) => say(each)).join("  ");
  const text = [say(shared.text), shared.strip, key, site.address(shared.link)]
    .filter(Boolean)
    .join("\n");
  try {
    if (navigator.share) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    toast(say("copied"));
  } catch {
    prompt(text); // There is no clipboard, or the browser will not let the page use it.
  }
}
