// The canvas: its size, its art, and frames for as long as something moves, but no longer.

import { INDEX_FONT } from "../art/faces.js";
import { forcedPalette, paletteFor } from "../art/palette.js";
import { element } from "../base/dom.js";
import { fetchText, parseJson } from "../base/failures.js";
import { site } from "../base/site.js";
import { settings } from "../storage/settings.js";
import { Celebration } from "./celebration.js";
import { Painter } from "./painter.js";
import { Sprites } from "./sprites.js";

/** @import {Art} from "../art/faces.js" */
/** @import {Scene} from "./painter.js" */

const PACES = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const forcedColours = matchMedia("(forced-colors: active)");

export class Stage {
  sprites = new Sprites();
  /** @type {Omit<Scene, "sprites"> | null} */
  #scene = null;
  /** @type {Art | null} */
  #art = null;
  /** @type {Art["courts"]} */
  courts = {};
  /** @type {Celebration | null} */
  #celebration = null;
  /** @type {(() => void)[]} */
  #whenStill = [];
  #frameDue = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.painter = new Painter(canvas);
    const redraw = () => this.#redrawArt();
    forcedColours.addEventListener("change", redraw);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
    settings.changed.watch(redraw);
    // Safari drops a hidden page's canvases without a word.
    document.addEventListener("visibilitychange", () => document.hidden || redraw());
    canvas.addEventListener("contextrestored", redraw);
    document.fonts.load(`700 20px ${INDEX_FONT}`).then(
      () => this.draw(),
      () => {},
    );
    this.#watchPixelRatio();
  }

  /** A multiple of an animation's usual duration. */
  get pace() {
    return reducedMotion.matches ? 0 : PACES[settings.get("speed")];
  }

  /** How the cards look, at any size. */
  get look() {
    return { palette: currentPalette(), courts: this.courts };
  }

  get frameDue() {
    return this.#frameDue;
  }

  /** Until these arrive, and if they never do, a court card has one large pip. */
  async loadCourts() {
    const courts = parseJson(await fetchText(site.address(site.assets.courts)));
    if (!courts) return addEventListener("online", () => this.loadCourts(), { once: true });
    this.courts = courts;
    this.#redrawArt();
  }

  /** @param {Omit<Scene, "sprites">} scene */
  show(scene) {
    const [old, size] = [this.#art?.size, scene.layout.card];
    if (old?.width !== size.width || old.height !== size.height || old.strip !== size.strip)
      this.#art = null;
    this.#scene = scene;
    this.draw();
  }

  /** @returns {Promise<void>} resolves once the cards have landed, and any celebration is over */
  still() {
    this.draw();
    return new Promise((resolve) => this.#whenStill.push(resolve));
  }

  /** Lay the cards in a wreath, or with null, back in their piles. @param {(() => DOMRect) | null} room */
  showWreath(room) {
    this.#celebration = room && (this.#celebration ?? new Celebration(room));
    this.draw();
  }

  /** @returns {Promise<void>} resolves when the wreath has come to rest, or that is skipped */
  async celebrate() {
    if (!this.#celebration || !this.pace) return;
    this.#celebration.start = performance.now();
    await this.still();
  }

  stopCelebrating() {
    if (!this.#celebration) return;
    this.#celebration.start = -Infinity;
    this.draw();
  }

  draw() {
    if (this.#frameDue) return;
    this.#frameDue = true;
    requestAnimationFrame(() => {
      this.#frameDue = false;
      this.paintNow();
    });
  }

  paintNow() {
    const { canvas } = this;
    if (!this.#scene || !canvas.clientWidth) return;
    const now = performance.now();
    const ratio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.#art ??= { size: this.#scene.layout.card, ...this.look };

    const moving = this.sprites.advance(now);
    const [scene, celebration] = [this.#scene, this.#scene.view.won ? this.#celebration : null];
    const room = celebration?.room();
    if (celebration && room?.width) {
      const area = { x: room.x - box.x, y: room.y - box.y, width: room.width, height: room.height };
      const sprites = celebration.pose(this.sprites.inOrder, now, area, scene.layout.card);
      const layout = { ...scene.layout, piles: [], trays: [] }; // The empty places are not drawn.
      const view = { ...scene.view, piles: [] };
      this.painter.paint(
        { view, layout, sprites, marks: new Map(), arrow: null },
        this.#art,
        ratio,
      );
      celebration.drawConfetti(this.painter.pen, now, area, layout.card);
    } else {
      this.painter.paint({ ...scene, sprites: this.sprites.inOrder }, this.#art, ratio);
    }
    if (moving || (celebration && !celebration.isOver(now))) this.draw();
    else for (const resolve of this.#whenStill.splice(0)) resolve();
  }

  #redrawArt() {
    this.#art = null;
    this.draw();
  }

  #watchPixelRatio() {
    const changed = () => {
      this.#redrawArt();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  }
}

function currentPalette() {
  const face = settings.get("face");
  if (!forcedColours.matches) return paletteFor(settings.get("deck"), settings.get("back"), face);
  return forcedPalette(face, (name) => {
    const probe = document.body.appendChild(element("span"));
    probe.style.cssText = `forced-color-adjust: none; color: ${name}`;
    const { color } = getComputedStyle(probe);
    probe.remove();
    return color;
  });
}
