// Takes the manifest out of the page until the cards are on show. A browser fetches it and its large
// icon as soon as the page has loaded, and they would go ahead of the cards.

import { find } from "../../base/dom.js";

const link = find('link[rel="manifest"]', HTMLLinkElement);
// A relative address would point elsewhere once the page's own has changed.
link.setAttribute("href", link.href);
link.remove();

export const restoreManifest = () => document.head.append(link);
