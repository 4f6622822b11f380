// Runs before a page's own scripts. It gives every run of a test the same date and the same deals.

/** @param {{seed: number, shift: number}} wanted `shift` is added to the time, in milliseconds */
window.makeRepeatable = ({ seed, shift }) => {
  const realNow = Date.now;
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length ? parts : [Date.now()]));
    }
    // A test may set the time itself. Playwright then marks the clock, and copies its fields.
    static now() {
      return realNow() + (Date.isFake ? 0 : shift);
    }
  };

  // How often the page draws a number depends on its timing. So the numbers change only when
  // something happens that could start a game, which is often enough for each to get its own id.
  window.name = Number(window.name) + 1;
  let events = 0;
  for (const name of ["pointerup", "click", "keydown", "popstate", "storage", "submit"])
    addEventListener(name, () => events++, true);
  const draw = (index) => {
    let mixed = seed;
    for (const part of [Number(window.name), events, index])
      mixed = Math.imul(mixed ^ (mixed >>> 15) ^ part, 0x9e3779b1) >>> 0;
    return mixed / 2 ** 32;
  };
  crypto.getRandomValues = (bytes) => bytes.map((_, index) => 256 * draw(index));
  Math.random = () => draw(0);
};
