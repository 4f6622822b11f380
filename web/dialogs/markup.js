// Adds the dialogs to the page. They are a file apart, so that the first cards need not wait for
// them, and a release does not download them again with every page.

import { site } from "../base/site.js";

const STALL = 20_000; // milliseconds

/** It throws if they cannot be fetched. */
export async function addDialogs() {
  const signal = AbortSignal.timeout(STALL);
  const response = await fetch(site.address(site.assets.dialogs), { signal });
  if (!response.ok) throw new Error(`The dialogs were refused (${response.status})`);
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const link of body.querySelectorAll("a"))
    link.href = site.link(link.getAttribute("href") ?? "");
  for (const picture of body.querySelectorAll("img"))
    picture.src = site.address(picture.getAttribute("src") ?? "");
  document.body.append(...body.children);
}
