// The four suits, each drawn in a box from -50 to 50.

/** @type {Record<string, string>} */
const OUTLINES = {
  H: "M0 48C-10 30-47 6-47-22C-47-38-36-47-23-47C-12-47-3-40 0-29C3-40 12-47 23-47C36-47 47-38 47-22C47 6 10 30 0 48Z",
  D: "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50Z",
  S: "M0-50C10-32 45-14 45 11C45 25 35 32 25 32C16 32 8 28 4 20Q5 39 17 49H-17Q-5 39-4 20C-8 28-16 32-25 32C-35 32-45 25-45 11C-45-14-10-32 0-50Z",
  C: "M-11-8A22 22 0 1 1 11-8L8-2A22.5 22.5 0 1 1 4 16Q5 39 17 49H-17Q-5 39-4 16A22.5 22.5 0 1 1-8-2Z",
};

/** @type {Record<string, Path2D>} */
const paths = {};

/**
 * Fill a suit's shape with the pen's colour.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} suit
 * @param {number} x the centre
 * @param {number} y
 * @param {number} size
 * @param {number} [degrees]
 */
export function drawSuit(pen, suit, x, y, size, degrees = 0) {
  paths[suit] ??= new Path2D(OUTLINES[suit]);
  pen.save();
  pen.translate(x, y);
  pen.rotate((degrees * Math.PI) / 180);
  pen.scale(size / 100, size / 100);
  pen.fill(paths[suit]);
  pen.restore();
}
