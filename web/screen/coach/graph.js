// The review's graph of the chance of a win, which lies behind the slider.

import { fill, find, shape } from "../../base/dom.js";

/** @import {Analysis} from "#protocol" */

/** @param {Analysis} analysis */
export function drawGraph({ turns, chances, mistakes, turning_point }) {
  const x = (/** @type {number} */ turn) => (100 * turn) / Math.max(1, turns);
  const y = (/** @type {number} */ share) => 96 - 92 * share;
  const known = chances.flatMap((range, turn) => (range ? [{ turn, range }] : []));
  const points = (/** @type {(range: [number, number]) => number} */ pick) =>
    known.map(({ turn, range }) => `${x(turn)},${y(pick(range))}`);
  const floor = [`${x(known.at(-1)?.turn ?? 0)},100`, "0,100"];
  /** @param {string} name @param {number} turn @param {number} top @param {number} bottom */
  const upright = (name, turn, top, bottom) =>
    shape("line", { class: name, x1: x(turn), x2: x(turn), y1: top, y2: bottom });
  const middle = (/** @type {[number, number]} */ [least, most]) => (least + most) / 2;
  fill(
    find("#graph", SVGSVGElement),
    // The paler band holds the worlds that the search could not decide.
    shape("polygon", { points: [...points(([, most]) => most), ...floor].join(" ") }),
    shape("polygon", { points: [...points(([least]) => least), ...floor].join(" ") }),
    shape("polyline", { points: points(middle).join(" ") }),
    turning_point !== null && upright("hindsight", turning_point, 0, 100),
    ...mistakes.map((turn) => {
      const at = y(middle(chances[turn] ?? [0.5, 0.5]));
      return upright("mistake", turn, at, at); // A line of no length, with round ends, is a dot.
    }),
  );
  find("#legend .hindsight").hidden = turning_point === null;
}
