// On a first visit, this takes the manifest out of the page until the cards are on show. A browser
// fetches it and its large icon as soon as the page has loaded, and they would go ahead of the cards.
// Later it stays, since Android updates an installed app from the manifest that it finds at load.

import { isInstalled } from "../../base/device.js";
import { find } from "../../base/dom.js";
import { serviceWorkers } from "../../storage/offline_copy.js";

const link = find('link[rel="manifest"]', HTMLLinkElement);
// A relative address would point elsewhere once the page's own has changed.
link.setAttribute("href", link.href);
if (!serviceWorkers()?.controller && !isInstalled()) link.remove();

export const restoreManifest = () => link.isConnected || document.head.append(link);
