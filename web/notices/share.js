// Sharing a link: the system's own sheet, else the clipboard, else the text to copy by hand.

import { withTime } from "../base/format.js";
import { site } from "../base/site.js";
import { say } from "../base/words.js";
import { prompt, toast } from "./notices.js";

/** @param {{text: string, link: string, seconds?: number}} message */
export async function share(message) {
  const [text, url] = [withTime(message), site.address(message.link)];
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
