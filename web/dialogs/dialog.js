// What all dialogs share. They are native, so the browser traps the focus and gives it back.

import { find } from "../base/dom.js";
import { Signal } from "../base/signal.js";

/** @type {Set<HTMLDialogElement>} */
const open = new Set();

export const dialogs = {
  /** Sends whether any dialog is open. @type {Signal<boolean>} */
  changed: new Signal(),

  get anyOpen() {
    return open.size > 0;
  },

  closeAll() {
    for (const dialog of open) closeDialog(dialog);
  },
};

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  open.add(dialog);
  dialogs.changed.send(true);
}

/** @param {HTMLDialogElement} dialog */
export function closeDialog(dialog) {
  dialog.close();
  open.delete(dialog);
  dialogs.changed.send(dialogs.anyOpen);
}

export function closeDialogsOnRequest() {
  for (const dialog of document.querySelectorAll("dialog")) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const closes = target instanceof Element && target.closest("[data-closes]");
      if (closes || (target === dialog && pressedOutside)) closeDialog(dialog);
    });
    // Escape closes it without us. The event comes late, when it may have been opened again.
    dialog.addEventListener("close", () => dialog.open || closeDialog(dialog));
  }
}
