// The table: it lays out a view, with whatever the player is in the middle of, and has it drawn.

import { find } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { layOut, TOO_THIN } from "../layout/layout.js";
import { settings } from "../storage/settings.js";
import { Elements } from "./elements.js";
import { arrowFor, marksFor, noAttention } from "./marks.js";
import { Stage } from "./stage.js";

/** @import {Message, TableView} from "#protocol" */
/** @import {Layout} from "../layout/layout.js" */
/** @import {Attention} from "./marks.js" */

/** @typedef {{dealing?: boolean, following?: number[], instant?: boolean}} How */

/**
 * @typedef {object} Liftable
 * @property {number} key
 * @property {Message} name
 * @property {string} pile
 * @property {number[]} tail the card and all that lie on it
 * @property {string[]} targets
 * @property {string} [tap]
 */

export class Table {
  /** @type {TableView | null} */
  view = null;
  /** @type {Layout | null} */
  layout = null;
  /** Counts the views shown, by which a gesture can tell that something else has moved. */
  shown = 0;
  attention = noAttention();
  /** The cards have been laid out afresh. @type {Signal} */
  arranged = new Signal();
  #reserve = 0;

  constructor() {
    this.root = find("#piles");
    this.stage = new Stage(find("#cards", HTMLCanvasElement));
    this.elements = new Elements(this.root);
    let size = "";
    new ResizeObserver(([{ contentRect }]) => {
      const changed = size !== "" && size !== `${contentRect.width} ${contentRect.height}`;
      size = `${contentRect.width} ${contentRect.height}`;
      if (changed) this.#resized();
    }).observe(this.root);
    settings.changed.watch(() => this.#resized());
  }

  /** @param {TableView} view @param {How} [how] */
  show(view, how = {}) {
    this.view = view;
    this.shown++;
    this.attention = noAttention();
    this.stage.stopCelebrating();
    this.#arrange(how);
  }

  /** Put back whatever is lifted, chosen or spread, and attend to this instead. @param {Partial<Attention>} [instead] */
  attend(instead = {}) {
    const { named, advice, tutorial } = this.attention;
    this.attention = { ...noAttention(), named, advice, tutorial };
    this.light(instead);
  }

  /** Add to what is shown, and leave the rest. @param {Partial<Attention>} lights */
  light(lights) {
    Object.assign(this.attention, lights);
    if (this.attention.held.length && !("held" in lights || "spread" in lights)) this.#stageScene();
    else this.#arrange();
  }

  /** Keep the columns clear of this much of the felt's foot. @param {number} height */
  reserve(height) {
    if (height === this.#reserve) return;
    this.#reserve = height;
    this.#arrange();
  }

  /** @param {string | number} id */
  pile(id) {
    return this.view?.piles.find((pile) => pile.id === id);
  }

  /** @param {number | null} key @returns {Liftable | null} */
  card(key) {
    for (const { id, cards } of this.view?.piles ?? []) {
      const index = cards.findIndex((each) => each.key === key);
      const { name, moves, tap } = cards[index] ?? {};
      if (!key || !moves || !name) continue;
      const tail = cards.slice(index).map((each) => each.key);
      return { key, name, pile: id, tail, targets: moves.map(({ to }) => to), tap };
    }
    return null;
  }

  /** @param {number | null} key */
  place(key) {
    return this.layout?.places.find((place) => place.key === key);
  }

  /** @param {number | null} key */
  isTooThin(key) {
    const place = this.place(key);
    if (!place || this.attention.spread || this.pile(place.pile)?.kind === "waste") return false;
    return place.shows < TOO_THIN;
  }

  #resized() {
    // A browser bar that slides away leaves a drag alone; turning the phone ends it.
    const turned = this.layout?.card.width !== this.#layOut()?.card.width;
    if (turned) this.attention = { ...this.attention, held: [], card: null, choices: [] };
    this.stage.stopCelebrating();
    this.#arrange({ instant: true });
    this.stage.paintNow();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!this.view || !width) return null;
    const { choices, spread } = this.attention;
    return layOut(
      this.view,
      { width, height },
      {
        mirrored: settings.get("hand") === "left",
        largePrint: settings.get("largePrint"),
        lowStock: settings.get("lowStock"),
        reserve: this.#reserve,
        spread,
        raised: choices.filter((choice) => typeof choice === "number"),
      },
    );
  }

  /** @param {How} [how] */
  #arrange(how = {}) {
    const { view, stage } = this;
    const layout = this.#layOut();
    this.layout = layout;
    if (!view || !layout) return;
    stage.sprites.settle(layout, performance.now(), how.instant ? 0 : stage.pace, how);
    this.elements.update(view, layout, this.attention.card, this.attention.choices);
    this.#stageScene();
    this.arranged.send();
  }

  #stageScene() {
    const { view, layout, attention } = this;
    if (!view || !layout) return;
    const marks = marksFor(view, layout, attention, settings.get("markMovable"));
    this.stage.show({ view, layout, marks, arrow: arrowFor(layout, attention) });
  }
}
