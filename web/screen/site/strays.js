// A control may appear under a finger that is still tapping, as the win's buttons and a dialog do.
// Those taps were meant for what was there before, so they must not press it.

const FINGER_TIP = 20; // pixels
const SAME_GESTURE = 500; // milliseconds between taps

/**
 * Name what a press falls on. A button that is drawn afresh with the same words is the same button.
 * @param {Event} event
 */
function controlAt({ target }) {
  const control = target instanceof Element && target.closest("button, a, label, summary, dialog");
  return control ? control.getAttribute("data-do") || control.id || control.textContent : null;
}

export function ignoreStrayTaps() {
  let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, byMouse: false };
  /** What the gesture began on, which is null for the cards. @type {string | null} */
  let first = null;
  /** What its latest press fell on. @type {string | null} */
  let latest = null;

  /** @param {PointerEvent} event */
  function press(event) {
    const { clientX: x, clientY: y, timeStamp: time, pointerType } = event;
    const goesOn =
      Math.hypot(x - last.x, y - last.y) < FINGER_TIP && time - last.time < SAME_GESTURE;
    last = { x, y, time, byMouse: pointerType === "mouse" };
    latest = controlAt(event);
    if (!goesOn) first = latest;
    // Nor may they play a card that a notice has uncovered.
    else if (first !== null && latest === null && !last.byMouse) event.stopPropagation();
  }

  /** @param {MouseEvent} event */
  function click(event) {
    // Between two controls, the system knows best whether two clicks of a mouse were a double click.
    if (last.byMouse && first !== null && event.detail === 1) first = latest;
    const control = controlAt(event);
    if (!event.detail || control === null || control === first) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(last, { time: timeStamp }), true);
  addEventListener("click", click, true);
}
