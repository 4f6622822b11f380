// The review's graph of how much of the win was kept, which lies behind the slider.

import { fill, find, shape } from "../../base/dom.js";

/** @import {Analysis} from "#protocol" */

/** @param {Analysis} analysis */
export function drawGraph({ turns, kept, surveyed, mistakes, moments, turning_point }) {
  const x = (/** @type {number} */ turn) => (100 * turn) / Math.max(1, turns);
  const y = (/** @type {number} */ share) => 100 - 100 * share;
  const line = [`0,${y(1)}`];
  const dots = [];
  let share = 1;
  for (const [turn, left] of kept.filter(([turn]) => turn < surveyed)) {
    line.push(`${x(turn)},${y(share)}`, `${x(turn + 1)},${y(left)}`);
    // A line of no length, with round ends, is a dot.
    const [across, down] = [x(turn), y(share)];
    if (mistakes.includes(turn)) dots.push(stroke("mistake", across, down, across, down));
    share = left;
  }
  for (const turn of moments.filter((each) => !mistakes.includes(each))) {
    const down = y(kept.findLast(([earlier]) => earlier < turn)?.[1] ?? 1);
    dots.push(stroke("key", x(turn), down, x(turn), down));
  }
  line.push(`${x(surveyed)},${y(share)}`);
  fill(
    find("#graph", SVGSVGElement),
    ...[0, 50, 100].map((height) => stroke("rule", 0, height, 100, height)),
    shape("polygon", { points: [...line, `${x(surveyed)},100`, "0,100"].join(" ") }),
    shape("polyline", { points: line.join(" ") }),
    turning_point !== null && stroke("hindsight", x(turning_point), 0, x(turning_point), 100),
    ...dots,
  );
}

/** @param {string} name @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
function stroke(name, x1, y1, x2, y2) {
  return shape("line", { class: name, x1, y1, x2, y2 });
}
