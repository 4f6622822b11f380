// Tells the style sheet of the settings that it acts on.

import { settings } from "../../storage/settings.js";

export function applySettings() {
  function apply() {
    for (const name of /** @type {const} */ (["felt", "hand", "clock", "ratings"]))
      document.body.dataset[name] = String(settings.get(name));
    document.documentElement.dataset.theme = settings.get("theme");
  }
  settings.changed.watch(apply);
  apply();
}
