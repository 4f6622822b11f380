// What all dialogs share. They are native, so the browser traps the focus and gives it back.

import { find } from "../shell/dom.js";

/** @param {string} id */
export function openDialog(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  if (!dialog.open) dialog.showModal();
  return dialog;
}

export function closeDialogsOnRequest() {
  for (const dialog of document.querySelectorAll("dialog")) {
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === dialog;
    });
    dialog.addEventListener("click", ({ target }) => {
      const closes = target instanceof Element && target.closest("[data-closes]");
      if (closes || (target === dialog && pressedOutside)) dialog.close();
    });
  }
}
