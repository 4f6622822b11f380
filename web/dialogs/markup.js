// Adds the dialogs to the page. They are a file apart, so that the first cards need not wait for
// them, and a release does not download them again with every page.

import { fetchText } from "../base/failures.js";
import { site } from "../base/site.js";

const STALL = 20_000; // milliseconds

/** @returns {Promise<boolean>} whether they could be fetched */
export async function addDialogs() {
  const text = await fetchText(site.address(site.assets.dialogs), {
    signal: AbortSignal.timeout(STALL),
  });
  if (!text) return false;
  const { body } = new DOMParser().parseFromString(text, "text/html");
  for (const link of body.querySelectorAll("a"))
    link.href = site.link(link.getAttribute("href") ?? "");
  for (const picture of body.querySelectorAll("img"))
    picture.src = site.address(picture.getAttribute("src") ?? "");
  document.body.append(...body.children);
  return true;
}
