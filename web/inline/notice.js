// Shows a page that holds its few words in every language.

import { playersLanguage } from "../language/choice.js";

export function showNotice() {
  const own = /** @type {HTMLTemplateElement} */ (document.getElementById(playersLanguage()));
  document.documentElement.lang = own.lang;
  document.title = own.dataset.title ?? "";
  document.body.append(own.content);
}
