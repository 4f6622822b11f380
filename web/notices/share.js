// Sharing a link: the system's own sheet, else the clipboard, else the text to copy by hand.

import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { prompt, toast } from "./notices.js";

/** @import {Share} from "#protocol" */

/** @param {Share} shared */
export async function share(shared) {
  const [text, url] = [`${say(shared.text)}\n${shared.strip}`.trim(), site.address(shared.link)];
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text}\n${url}`);
    toast(say("copied"));
  } catch {
    prompt(`${text} ${url}`);
  }
}
