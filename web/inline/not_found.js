// Runs in the 404 page, which holds every language and is served at any depth.

import { fetchText, parseJson } from "../base/failures.js";
import { showNotice } from "./notice.js";

showNotice();
findTheWayHome();

/** The site's root is the nearest folder that has its manifest. */
async function findTheWayHome() {
  for (const folders = location.pathname.split("/").slice(0, -1); folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    const href = `${root}manifest.webmanifest`;
    const manifest = parseJson(await fetchText(href));
    if (manifest?.start_url !== "./?resume") continue;
    document.querySelector("a")?.setAttribute("href", root);
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href }));
    return;
  }
}
