// The form of settings. Each change applies at once.

import { find, onCommand } from "../base/dom.js";
import { settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import {Settings} from "#protocol" */

export function setUpSettingsDialog() {
  const form = find("#settings form", HTMLFormElement);

  function show() {
    for (const input of form.querySelectorAll("input")) {
      const value = settings.get(/** @type {keyof Settings} */ (input.name));
      input.checked = value === (input.type === "checkbox" || input.value);
    }
    for (const name of /** @type {const} */ (["felt", "hand", "clock"]))
      document.body.dataset[name] = String(settings.get(name));
    document.documentElement.dataset.theme = settings.get("theme");
  }

  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    settings.set({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
  });
  onCommand("settings", () => openDialog("settings"));
  settings.changed.watch(show);
  show();
}
