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
  if (!dialog.open) {
    dialog.showModal();
    dialog.querySelector(".content")?.scrollTo(0, 0);
  }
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
    showWhenItScrolls(dialog);
    dialog.addEventListener("cancel", ({ target }) => target === dialog && closeDialog(dialog));
    // The browser can also close it without asking. That event comes late.
    dialog.addEventListener("close", () => dialog.open || closeDialog(dialog));
  }
}

/** Mark a dialog that has more below, since a phone shows no scroll bar. @param {HTMLDialogElement} dialog */
function showWhenItScrolls(dialog) {
  const content = /** @type {HTMLElement} */ (dialog.querySelector(".content"));
  const check = () => {
    const below = content.scrollHeight - content.scrollTop - content.clientHeight;
    dialog.classList.toggle("has-more", below > 12);
  };
  content.addEventListener("scroll", check, { passive: true });
  const sizes = new ResizeObserver(check);
  for (const part of [content, ...content.children]) sizes.observe(part);
}
