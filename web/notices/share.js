// Sharing a link: the system's own sheet, else the clipboard, else the text to copy by hand.

import { prompt, toast } from "./notices.js";

/** @param {string} text @param {string} url */
export async function share(text, url) {
  try {
    if (navigator.share) return await navigator.share({ text, url });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    toast("Copied, with the link.");
  } catch {
    prompt(`${text} ${url}`);
  }
}
