// The pictures of the statistics. Python has worked out every figure in them.

import { element, shape } from "../base/dom.js";
import { percent, say } from "../base/words.js";

/** @import {TimeBand, Trend} from "#protocol" */

const [WIDTH, HEIGHT, TOP, FLOOR] = [300, 116, 14, 98];

/** @param {number} x @param {number} y @param {string} anchor @param {string} text */
const label = (x, y, anchor, text) => shape("text", { x, y, "text-anchor": anchor }, text);

/** @param {string} title @param {string} spoken @param {Element[]} parts */
function chart(title, spoken, parts) {
  const picture = shape(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": spoken },
    ...parts,
  );
  return element("figure", { class: "chart" }, element("figcaption", {}, title), picture);
}

/** @param {Trend} trend */
export function winChart(trend) {
  const [first, last] = endsOf(trend).map(percent);
  return trendChart(trend, say("trend-spoken", { first, last }), [0, 1], percent);
}

/** @param {Trend} trend */
export function accuracyChart(trend) {
  const [first, last] = endsOf(trend).map(Math.round);
  return trendChart(trend, say("accuracy-trend-spoken", { first, last }), [0, 100], String);
}

/** @param {Trend} trend */
export function ratingChart(trend) {
  const [first, last] = endsOf(trend).map((rating) => rating.toFixed());
  const hundreds = trend.points.map(([, rating]) => rating / 100);
  const [least, most] = [
    Math.ceil(Math.min(...hundreds)) - 1,
    Math.floor(Math.max(...hundreds)) + 1,
  ];
  return trendChart(
    trend,
    say("rating-trend-spoken", { first, last }),
    [100 * least, 100 * most],
    String,
  );
}

/** @param {Trend} trend */
const endsOf = ({ points }) => [points[0][1], points[points.length - 1][1]];

/** @param {Trend} trend @param {string} spoken @param {[number, number]} scale @param {(figure: number) => string} written */
function trendChart({ title, points }, spoken, [least, most], written) {
  const [left, right, last] = [36, WIDTH - 4, points[points.length - 1]];
  const xOf = (/** @type {number} */ index) =>
    left + ((right - left) * index) / (points.length - 1);
  const yOf = (/** @type {number} */ figure) =>
    FLOOR - ((figure - least) / (most - least)) * (FLOOR - TOP);
  const line = points.map(([, figure], index) => `${xOf(index)},${yOf(figure)}`).join(" ");
  return chart(say(title), spoken, [
    ...[least, (least + most) / 2, most].flatMap((figure) => [
      shape("line", { x1: left, x2: right, y1: yOf(figure), y2: yOf(figure) }),
      label(left - 4, yOf(figure) + 3, "end", written(figure)),
    ]),
    shape("polygon", { points: `${left},${FLOOR} ${line} ${right},${FLOOR}` }),
    shape("polyline", { points: line }),
    label(left, HEIGHT - 4, "start", say("day", { day: points[0][0] })),
    label(right, HEIGHT - 4, "end", say("day", { day: last[0] })),
  ]);
}

/** @param {TimeBand[]} bands */
export function timesChart(bands) {
  const tallest = Math.max(...bands.map(({ wins }) => wins));
  const pitch = WIDTH / bands.length;
  const spoken = bands.filter(({ wins }) => wins).map((band) => say(band.spoken));
  return chart(say("times-title"), spoken.join("; "), [
    shape("line", { x1: 0, x2: WIDTH, y1: FLOOR, y2: FLOOR }),
    ...bands.flatMap((band, index) => {
      const [middle, height] = [(index + 0.5) * pitch, (band.wins / tallest) * (FLOOR - TOP)];
      return [
        shape("rect", {
          x: middle - pitch * 0.38,
          y: FLOOR - height,
          width: pitch * 0.76,
          height,
          rx: 2,
        }),
        label(middle, FLOOR - height - 4, "middle", band.wins ? String(band.wins) : ""),
        label(middle, HEIGHT - 4, "middle", say(band.name)),
      ];
    }),
  ]);
}
