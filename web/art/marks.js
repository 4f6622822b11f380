// How a mark and an arrow look. Marks differ in line as well as in colour, so every deck shows them.

import { cornerOf } from "./faces.js";

/** @import {Point, Rect} from "../layout/layout.js" */
/** @import {Art} from "./faces.js" */

/** @typedef {"last" | "movable" | "chosen" | "target" | "child" | "named" | "wrong" | "advised" | "carried" | "advised place" | "dim"} Mark */
/** @typedef {{start: Point, end: Point, depth: number}} Path under the columns, from foot to foot */
/** @typedef {Path | {at: Point, towards: Point}} Arrow */

const CASING = "rgb(0 0 0 / 0.7)";

/** `dashes` is in widths of the line, and empty for a solid one. @type {Record<Mark, {ink: keyof Art["palette"]["marks"], tint: number, dashes?: number[], double?: boolean}>} */
const LOOKS = {
  last: { ink: "last", tint: 0.16 },
  carried: { ink: "advice", tint: 0.2 },
  movable: { ink: "chosen", tint: 0.16 },
  chosen: { ink: "chosen", tint: 0.2, dashes: [] },
  child: { ink: "chosen", tint: 0.2, dashes: [0.01, 1.8] },
  target: { ink: "target", tint: 0.26, dashes: [1.4, 1.8] },
  named: { ink: "target", tint: 0.3, dashes: [] },
  wrong: { ink: "wrong", tint: 0.3, dashes: [3, 1.6], double: true },
  advised: { ink: "advice", tint: 0.3, dashes: [], double: true },
  "advised place": { ink: "advice", tint: 0.22, dashes: [4.5, 2] },
  dim: { ink: "dim", tint: 0.38 },
};

/** @param {CanvasRenderingContext2D} pen @param {Mark} mark @param {Rect} rect @param {Art} art */
export function drawMark(pen, mark, { x, y, width, height }, { size, palette }) {
  const { ink, tint, dashes, double } = LOOKS[mark];
  const [colour, line, corner] = [palette.marks[ink], 1.7 + size.width * 0.018, cornerOf(size)];
  /** @param {number} inset */
  const outline = (inset) => {
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, corner);
  };
  pen.save();
  pen.fillStyle = colour;
  pen.globalAlpha = tint;
  pen.globalCompositeOperation = "multiply";
  outline(0);
  pen.fill();
  pen.globalAlpha = 1;
  pen.globalCompositeOperation = "source-over";
  if (mark === "last" || mark === "movable") {
    // A tab on the top edge, between the rank and the suit; or on the left edge, beside the rank.
    const side = Math.min(size.strip, height - 2 * corner) * 0.7;
    pen.beginPath();
    if (mark === "last")
      pen.roundRect(x + width * 0.3, y - line * 0.6, width * 0.4, line * 1.3, line);
    else pen.roundRect(x - line * 0.8, y + side * 0.25, line * 1.5, side, line);
    pen.strokeStyle = palette.paper;
    pen.stroke();
    pen.fill();
  }
  if (dashes) {
    pen.lineCap = "round";
    for (const inset of double ? [0, -line * 0.9] : [0]) {
      outline(inset);
      pen.setLineDash([]);
      stroke(pen, CASING, (inset ? line / 2 : line) + 1.4);
      pen.setLineDash(dashes.map((length) => length * line));
      stroke(pen, colour, inset ? line / 2 : line);
    }
  }
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Path} path @param {Art} art */
export function drawPath(pen, { start, end, depth }, { size, palette }) {
  const line = 2.5 + size.width * 0.03;
  const tip = end.y + line * 1.6;
  const bend = Math.min(size.width * 0.3, depth - Math.max(start.y, end.y) - line * 2);
  pen.save();
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.arcTo(start.x, depth, end.x, depth, Math.max(0, bend));
  pen.arcTo(end.x, depth, end.x, tip, Math.max(0, bend));
  pen.lineTo(end.x, tip);
  traceHead(pen, { x: end.x, y: tip }, -Math.PI / 2, line * 2.4);
  stroke(pen, CASING, line + 2);
  stroke(pen, palette.marks.advice, line);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Point} at @param {Point} towards @param {Art} art */
export function drawSignpost(pen, at, towards, { size, palette }) {
  const radius = Math.min(size.width * 0.3, (size.height - size.strip) * 0.42);
  const heading = Math.atan2(towards.y - at.y, towards.x - at.x);
  const [across, down] = [Math.cos(heading) * radius * 0.55, Math.sin(heading) * radius * 0.55];
  pen.save();
  pen.beginPath();
  pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  pen.fillStyle = palette.marks.advice;
  pen.fill();
  stroke(pen, CASING, 1);
  pen.beginPath();
  pen.moveTo(at.x - across, at.y - down);
  pen.lineTo(at.x + across, at.y + down);
  traceHead(pen, { x: at.x + across, y: at.y + down }, heading, radius * 0.6);
  stroke(pen, "#16181d", radius * 0.2);
  pen.restore();
}

/** @param {CanvasRenderingContext2D} pen @param {Point} tip @param {number} heading @param {number} length */
function traceHead(pen, { x, y }, heading, length) {
  pen.lineCap = pen.lineJoin = "round";
  for (const turn of [0.7, -0.7]) {
    pen.moveTo(x, y);
    pen.lineTo(x - length * Math.cos(heading + turn), y - length * Math.sin(heading + turn));
  }
}

/** @param {CanvasRenderingContext2D} pen @param {string} colour @param {number} width */
function stroke(pen, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}
