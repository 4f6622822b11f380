// Runs first in each page whose address names no language, so that English is never drawn or fetched
// for a player of another. The credits have it in every language, since they have no other script.

import { forwardIfNeeded } from "../language/forwarding.js";

const { root = "", words } = document.currentScript?.dataset ?? {};

if (!forwardIfNeeded(new URL(root, location.href).href) && words) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: words }),
  );
}
