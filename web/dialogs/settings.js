// The form of settings. Each change applies at once.

import { paletteFor } from "../art/palette.js";
import { drawSample } from "../art/samples.js";
import { find, onCommand } from "../base/dom.js";
import { levelOf, nameFor, settings } from "../storage/settings.js";
import { openDialog } from "./dialog.js";

/** @import {Settings} from "#protocol" */
/** @import {Session} from "../play/session.js" */
/** @import {Stage} from "../table/stage.js" */

const LEVEL = "difficulty"; // The form shows the level of the game on the table under this name.

/** @param {Session} session @param {Stage} stage */
export function setUpSettingsDialog(session, stage) {
  const form = find("#settings form", HTMLFormElement);

  function show() {
    for (const input of form.querySelectorAll("input")) {
      const name = /** @type {keyof Settings} */ (input.name);
      const value = name === LEVEL ? levelOf(session.page) : settings.get(name);
      input.checked = value === (input.type === "checkbox" || input.value);
    }
    if (find("#settings", HTMLDialogElement).open) drawSamples();
  }

  /** Each shows the cards as they would be with that one choice changed. */
  function drawSamples() {
    for (const { name, value, parentElement } of form.querySelectorAll("input")) {
      const canvas = parentElement?.querySelector("canvas");
      if (!canvas) continue;
      const choice = (/** @type {"deck" | "back" | "face"} */ each) =>
        each === name ? value : settings.get(each);
      const palette = paletteFor(choice("deck"), choice("back"), choice("face"));
      drawSample(canvas, name, palette, stage.courts);
    }
  }

  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const name = target.name === LEVEL ? nameFor("level", session.page) : target.name;
    settings.set({ [name]: target.type === "checkbox" ? target.checked : target.value });
  });
  onCommand("settings", () => {
    openDialog("settings");
    show();
  });
  settings.changed.watch(show);
}
