// The table: it lays out a view, with whatever the player is in the middle of, and has it drawn.

import { find } from "../base/dom.js";
import { Signal } from "../base/signal.js";
import { layOut, TOO_THIN } from "../layout/layout.js";
import { settings } from "../storage/settings.js";
import { Elements } from "./elements.js";
import { arrowFor, marksFor, noHighlights } from "./marks.js";
import { Stage } from "./stage.js";

/** @import {Message, TableView} from "#protocol" */
/** @import {Layout} from "../layout/layout.js" */
/** @import {Highlights} from "./marks.js" */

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

/** The options of the layout that are the player's settings. */
export const chosenLayout = () => ({
  mirrored: settings.get("hand") === "left",
  largePrint: settings.get("largePrint"),
  lowStock: settings.get("lowStock"),
});

export class Table {
  /** @type {TableView | null} */
  view = null;
  /** @type {Layout | null} */
  layout = null;
  /** Counts the views shown, by which a gesture can tell that something else has moved. */
  shown = 0;
  highlights = noHighlights();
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
    this.highlights = noHighlights();
    this.stage.stopCelebrating();
    this.#arrange(how);
  }

  /** Put back whatever is lifted, chosen or spread, and select this instead. @param {Partial<Highlights>} [instead] */
  select(instead = {}) {
    const { named, wrong, advice, tutorial } = this.highlights;
    this.highlights = { ...noHighlights(), named, wrong, advice, tutorial };
    this.highlight(instead);
  }

  /** Add to what is shown, and leave the rest. @param {Partial<Highlights>} more */
  highlight(more) {
    Object.assign(this.highlights, more);
    if (this.highlights.held.length && !("held" in more || "spread" in more)) this.#stageScene();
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
    if (!place || this.highlights.spread || this.pile(place.pile)?.kind === "waste") return false;
    return place.shows < TOO_THIN;
  }

  #resized() {
    // A browser bar that slides away leaves a drag alone; turning the phone ends it.
    const turned = this.layout?.card.width !== this.#layOut()?.card.width;
    if (turned) this.highlights = { ...this.highlights, held: [], card: null, choices: [] };
    this.stage.stopCelebrating();
    this.#arrange({ instant: true });
    this.stage.paintNow();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!this.view || !width) return null;
    const { choices, spread } = this.highlights;
    return layOut(
      this.view,
      { width, height },
      {
        ...chosenLayout(),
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
    this.elements.update(view, layout, this.highlights.card, this.highlights.choices);
    this.#stageScene();
    this.arranged.send();
  }

  #stageScene() {
    const { view, layout, highlights } = this;
    if (!view || !layout) return;
    const marks = marksFor(view, layout, highlights, settings.get("markMovable"));
    this.stage.show({ view, layout, marks, arrow: arrowFor(layout, highlights) });
  }
}
