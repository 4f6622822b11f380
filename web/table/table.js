// The table: it shows a view, and turns taps and drags into the moves that the view allows.

import { find } from "../base/dom.js";
import { landingOn, layOut, overlap, THINNEST_STRIP } from "../layout/layout.js";
import { announce, toast } from "../notices/notices.js";
import { settings } from "../storage/settings.js";
import { Elements } from "./elements.js";
import { arrowFor, marksFor } from "./marks.js";
import { Stage } from "./stage.js";

/** @import {TableView} from "#protocol" */
/** @import {Layout, Spot} from "../layout/layout.js" */
/** @import {Attention} from "./marks.js" */

/**
 * @typedef {object} Player what the table asks for
 * @property {(card: number | null, pile: string) => void} move legal or not: Python says why not
 * @property {(card: number) => void} explain
 * @property {() => boolean} mayMove false while the cards are only on show
 */

/**
 * @typedef {object} Liftable
 * @property {number} key
 * @property {string} name
 * @property {string} pile
 * @property {number[]} tail the card and all that lie on it
 * @property {string[]} targets
 * @property {string} [tap]
 */

/** @returns {Attention} */
const atEase = () => ({ card: null, pile: null, choices: [], relatives: null, advice: null });

export class Table {
  /** @type {TableView | null} */
  view = null;
  /** @type {Layout | null} */
  layout = null;
  /** @type {number[]} the cards being dragged */
  held = [];
  #attention = atEase();
  /** @type {string | null} */
  #spread = null;
  /** @type {number[]} a card that advice points at, if it would be too thin to read */
  #advised = [];
  #reserve = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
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

  /**
   * @param {TableView} view
   * @param {{dealing?: boolean, following?: number[], instant?: boolean}} [how]
   */
  show(view, how = {}) {
    this.view = view;
    this.#forget();
    this.stage.stopCelebrating();
    this.#arrange(how);
  }

  /** Put back whatever is lifted, chosen or lit. @returns {boolean} whether anything was */
  cancel() {
    const { card, pile, relatives } = this.#attention;
    const busy = Boolean(card || pile || relatives || this.#spread);
    this.#forget(this.#attention.advice);
    this.#arrange();
    return busy;
  }

  /** @param {Partial<Pick<Attention, "relatives" | "advice">>} lights */
  light(lights) {
    Object.assign(this.#attention, lights);
    const card = lights.advice?.card;
    if (card && this.#isUnreadable(card)) {
      this.#advised = [card];
      this.#arrange();
    }
    this.#stageScene();
  }

  /** Keep the columns clear of a notice. @param {number} height */
  reserve(height) {
    this.#reserve = height;
    find("#felt").style.setProperty("--reserved", `${height}px`);
    if (!this.held.length) this.#arrange();
  }

  /** @param {string | number} id */
  pile(id) {
    return this.view?.piles.find((pile) => pile.id === id);
  }

  /** @param {number | null} key @returns {Liftable | null} */
  cardOnShow(key) {
    for (const { id, cards } of this.view?.piles ?? []) {
      const index = cards.findIndex((each) => each.key === key);
      const { name = "", moves, tap } = cards[index] ?? {};
      if (!key || !moves) continue;
      const tail = cards.slice(index).map((each) => each.key);
      return { key, name, pile: id, tail, targets: moves.map(({ to }) => to), tap };
    }
    return null;
  }

  /** @param {string | number} id */
  #isFoundation = (id) => this.pile(id)?.kind === "foundation";

  /**
   * @param {Spot | null} spot
   * @param {{exact?: boolean, insist?: boolean}} [how] `exact` is by key, so nothing needs
   *   spreading; `insist` is a double click, which takes the first choice
   * @returns {boolean} whether a move was made
   */
  tap(spot, { exact = false, insist = false } = {}) {
    const { card, pile, choices } = this.#attention;
    const tapped = this.cardOnShow(spot?.card ?? null);
    const targets = this.cardOnShow(card)?.targets ?? [];
    const home = targets.find(this.#isFoundation);
    if (this.view?.won) return false;
    if (!this.player.mayMove())
      return this.#spreadOut(tapped && this.#isUnreadable(tapped.key) ? tapped.pile : null);
    if (card && spot && choices.includes(spot.pile)) return this.#drop(card, spot.pile);
    if (card && spot && home && this.#isFoundation(spot.pile)) return this.#drop(card, home);
    if (card && tapped?.key === card && insist) return this.#drop(card, targets[0]);
    if (tapped && !exact && this.#isUnreadable(tapped.key)) return this.#spreadOut(tapped.pile);
    if (pile && tapped && choices.includes(tapped.key)) return this.#drop(tapped.key, pile);
    // With a choice open, any other tap only closes it: a near miss must not move something else.
    if (card || pile || !spot) {
      this.cancel();
      return false;
    }
    if (tapped) return this.#tapCard(tapped);
    if (!this.pile(spot.pile)?.tap) return this.#tapPile(spot.pile);
    this.player.move(null, spot.pile);
    return true;
  }

  deal() {
    const stock = this.view?.piles.find(({ kind }) => kind === "stock");
    if (stock && this.player.mayMove()) this.player.move(null, stock.id);
  }

  /** @param {number | null} card */
  sendHome(card) {
    const chosen = this.cardOnShow(card);
    // If it cannot go, any foundation will do: Python says why not.
    const piles = [...(chosen?.targets ?? []), ...(this.view?.piles.map(({ id }) => id) ?? [])];
    const home = piles.find(this.#isFoundation);
    if (chosen && home && this.player.mayMove()) this.#drop(chosen.key, home);
  }

  /** Start a drag. @param {number} card */
  lift(card) {
    const lifted = this.cardOnShow(card);
    if (!lifted || !this.player.mayMove()) return;
    this.#forget(this.#attention.advice);
    Object.assign(this.#attention, { card, choices: lifted.targets });
    this.#arrange();
    this.held = lifted.tail;
  }

  /** @param {number} x the first held card's corner @param {number} y */
  carry(x, y) {
    this.stage.sprites.hold(this.held, x, y);
    this.stage.draw();
  }

  /** End a drag: any overlap with a legal pile lands. @param {number} x @param {number} y */
  release(x, y) {
    const lifted = this.cardOnShow(this.held[0]);
    if (!lifted || !this.layout) return;
    const rect = { x, y, width: this.layout.card.width, height: this.layout.card.height };
    const home = lifted.targets.find(this.#isFoundation);
    const touched = this.layout.piles
      .filter(({ kind }) => kind !== "stock")
      .map(({ id, kind, zone, slot }) => ({
        id: (kind === "foundation" && home) || id,
        area: overlap(rect, { ...zone, x: slot.x, width: slot.width }),
      }))
      .filter(({ area }) => area > 0)
      .sort((one, other) => other.area - one.area);
    // A card let go nearly where it was has been put back, even if it grazes a neighbour.
    const putBack =
      touched[0]?.id === lifted.pile && touched[0].area > rect.width * rect.height * 0.6;
    const legal = !putBack && touched.find(({ id }) => lifted.targets.includes(id));
    const pile = (legal || touched[0])?.id;
    this.held = [];
    if (!legal) this.cancel();
    if (pile && pile !== lifted.pile) this.#drop(lifted.key, pile);
  }

  /** @param {Liftable} tapped */
  #tapCard({ key: card, name, tap, targets }) {
    if (tap) return this.#drop(card, tap);
    this.#forget(this.#attention.advice);
    if (targets.length) {
      Object.assign(this.#attention, { card, choices: targets });
      announce(`The ${name} can go to: ${targets.map((id) => this.pile(id)?.label).join("; ")}.`);
    } else {
      this.player.explain(card);
    }
    this.#arrange();
    return false;
  }

  /** @param {string} pile */
  #tapPile(pile) {
    const cards = this.view?.piles.flatMap((each) => each.cards) ?? [];
    const fitting = cards.filter(({ moves }) => moves?.some(({ to }) => to === pile));
    this.#forget(this.#attention.advice);
    if (fitting.length) {
      Object.assign(this.#attention, { pile, choices: fitting.map(({ key }) => key) });
      announce(`Choose a card: ${fitting.map(({ name }) => name).join(", ")}.`);
    } else {
      toast("No card can go there now.");
    }
    this.#arrange();
    return false;
  }

  /** @param {number} card */
  #isUnreadable(card) {
    const place = this.layout?.places.find(({ key }) => key === card);
    return !this.#spread && place !== undefined && place.shows < THINNEST_STRIP;
  }

  /** @param {string | null} pile */
  #spreadOut(pile) {
    if (this.#attention.card) this.#forget(this.#attention.advice);
    this.#spread = pile;
    this.#arrange();
    return false;
  }

  /** @param {number} card @param {string} pile */
  #drop(card, pile) {
    const lifted = this.cardOnShow(card);
    // Chromium holds Python's reply back until a frame that is due has been drawn. That frame
    // need not show the cards standing still.
    if (this.layout && this.stage.frameDue && this.stage.pace && lifted?.targets.includes(pile)) {
      const { sprites, pace } = this.stage;
      sprites.send(lifted.tail, landingOn(this.layout, pile), performance.now(), pace);
    }
    this.player.move(card, pile);
    return true;
  }

  /** @param {Attention["advice"]} [advice] to keep */
  #forget(advice = null) {
    this.#attention = { ...atEase(), advice };
    if (!advice) this.#advised = [];
    this.#spread = null;
    this.held = [];
  }

  #resized() {
    // A browser bar that slides away leaves the drag alone; turning the phone ends it.
    if (this.held.length && this.layout?.card.width !== this.#layOut()?.card.width) this.#forget();
    this.stage.stopCelebrating();
    this.#arrange({ instant: true });
    this.stage.paintNow();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.root;
    if (!this.view || !width) return null;
    const { pile, choices } = this.#attention;
    return layOut(
      this.view,
      { width, height },
      {
        mirrored: settings.get("hand") === "left",
        largePrint: settings.get("largePrint"),
        reserve: this.#reserve,
        spread: this.#spread,
        raised: pile ? choices.filter((choice) => typeof choice === "number") : this.#advised,
      },
    );
  }

  /** @param {{dealing?: boolean, following?: number[], instant?: boolean}} [how] */
  #arrange(how = {}) {
    this.layout = this.#layOut();
    if (!this.view || !this.layout) return;
    const { card, choices } = this.#attention;
    this.stage.sprites.settle(
      this.layout,
      performance.now(),
      how.instant ? 0 : this.stage.pace,
      how,
    );
    this.elements.update(this.view, this.layout, card, choices);
    this.#stageScene();
  }

  #stageScene() {
    const { view, layout } = this;
    if (!view || !layout) return;
    const marks = marksFor(view, layout, this.#attention, settings.get("markMovable"));
    this.stage.show({ view, layout, marks, arrow: arrowFor(layout, this.#attention) });
  }
}
