// Draws the icons and each game's picture with the page's own layout and card art.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { load, request } from "./request.mjs";

/** @type {typeof import("@napi-rs/canvas")} */
const { createCanvas, GlobalFonts, Path2D } = load("@napi-rs/canvas");
Object.assign(globalThis, { Path2D });
GlobalFonts.registerFromPath(request.font, "Roboto Slab");

/** @type {typeof import("../../../web/art/posters.js")} */
const posters = await import(pathToFileURL(join(request.web, "art", "posters.js")).href);

/**
 * @param {string} path
 * @param {number} width
 * @param {number} height
 * @param {(pen: CanvasRenderingContext2D) => void} draw
 */
function save(path, width, height, draw) {
  const canvas = createCanvas(width, height);
  draw(/** @type {any} */ (canvas.getContext("2d")));
  const file = join(request.out, path);
  mkdirSync(dirname(file), { recursive: true });
  if (path.endsWith(".png")) writeFileSync(file, canvas.encodeSync("png"));
  else writeFileSync(file, canvas.encodeSync(path.endsWith(".webp") ? "webp" : "jpeg", 60));
}

for (const { slug, name, view, large } of request.games) {
  const opening = (/** @type {CanvasRenderingContext2D} */ pen) =>
    posters.drawOpening(pen, view, request.courts);
  if (large) save(`pictures/${slug}.webp`, 360, 240, opening);
  save(`pictures/${slug}-small.webp`, 156, 104, opening);
  save(`previews/${slug}.jpg`, 1200, 630, (pen) =>
    posters.drawPreview(pen, view, name, request.courts),
  );
}
const [, , { view }] = request.games;
save("screenshots/narrow.jpg", 720, 1280, (pen) =>
  posters.drawScreen(pen, view, request.courts, 2),
);
save("screenshots/wide.jpg", 1280, 720, (pen) => posters.drawScreen(pen, view, request.courts, 1));
// The smallest is for the tab, and may be fetched ahead of the cards.
for (const size of [32, 192, 512]) {
  save(`icons/icon-${size}.png`, size, size, (pen) => posters.drawIcon(pen, "rounded"));
}
save("icons/maskable-512.png", 512, 512, (pen) => posters.drawIcon(pen, "maskable"));
save("icons/apple-touch-icon.png", 180, 180, (pen) => posters.drawIcon(pen, "square"));
