// Adds the dialogs to the page. They travel with the script, or each release would download them
// again with every page.

import { site } from "../base/site.js";
import markup from "../templates/dialogs.html";

const { body } = new DOMParser().parseFromString(markup, "text/html");
for (const link of body.querySelectorAll("a"))
  link.href = site.address(link.getAttribute("href") ?? "");
for (const picture of body.querySelectorAll("img"))
  picture.src = site.address(picture.getAttribute("src") ?? "");
document.body.append(...body.children);
