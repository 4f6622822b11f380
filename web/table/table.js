// The table: it shows a view, and turns taps and drags into the moves that the view allows.

import { find } from "../shell/dom.js";
import { announce, toast } from "../shell/notices.js";
import { settings } from "../shell/settings.js";
import { Elements, pileName } from "./elements.js";
import { isColumn, isFoundation, landingOn, layOut, overlap, THINNEST_STRIP } from "./layout.js";
import { arrowFor, marksFor } from "./marks.js";
import { Stage } from "./stage.js";

/** @import {FaceUp, TableView} from "../types.js" */
/** @import {Spot} from "./elements.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Attention} from "./marks.js" */

/**
 * @typedef {object} Player what the table asks for
 * @property {(card: string, pile: string) => void} drop legal or not: Python says why not
 * @property {() => void} deal
 * @property {(card: string) => void} explain
 */

/** @returns {Attention} */
const atEase = () => ({ card: null, pile: null, choices: [], relatives: null, advice: null });

export class Table {
  /** @type {TableView | null} */
  view = null;
  /** @type {Layout | null} */
  layout = null;
  /** The cards are only on show: a review, or a move that waits for Python. */
  frozen = false;
  /** @type {string[]} the cards being dragged */
  held = [];
  #attention = atEase();
  /** @type {string | null} */
  #spread = null;
  /** @type {string[]} a card that advice points at, if it would be too thin to read */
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
    settings.watch(() => this.#resized());
  }

  /**
   * @param {TableView} view
   * @param {{dealing?: boolean, following?: string[], instant?: boolean}} [how]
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

  /** @param {string | null} card @returns {(FaceUp & {pile: string, tail: string[]}) | null} */
  cardOnShow(card) {
    for (const [column, { cards }] of this.view?.columns.entries() ?? []) {
      const index = cards.findIndex((each) => each.card === card);
      const tail = cards.slice(index).map((each) => each.card);
      if (index >= 0) return { ...cards[index], pile: `t${column + 1}`, tail };
    }
    return null;
  }

  /**
   * @param {Spot | null} spot
   * @param {{exact?: boolean, insist?: boolean}} [how] `exact` is by key, so nothing needs
   *   spreading; `insist` is a double click, which takes the first choice
   * @returns {boolean} whether a move was made
   */
  tap(spot, { exact = false, insist = false } = {}) {
    const { card, pile, choices } = this.#attention;
    const tapped = this.cardOnShow(spot?.card ?? null);
    const home = choices.find(isFoundation);
    if (this.view?.won) return false;
    if (this.frozen)
      return this.#spreadOut(tapped && this.#isUnreadable(tapped.card) ? tapped.pile : null);
    if (card && spot && choices.includes(spot.pile)) return this.#drop(card, spot.pile);
    if (card && spot && home && isFoundation(spot.pile)) return this.#drop(card, home);
    if (card && tapped?.card === card && insist) return this.#drop(card, choices[0]);
    if (tapped && !exact && this.#isUnreadable(tapped.card)) return this.#spreadOut(tapped.pile);
    if (pile && tapped && choices.includes(tapped.card)) return this.#drop(tapped.card, pile);
    // With a choice open, any other tap only closes it: a near miss must not move something else.
    if (card || pile || !spot) {
      this.cancel();
      return false;
    }
    if (tapped) return this.#tapCard(tapped);
    if (spot.pile !== "stock") return this.#tapPile(spot.pile);
    this.player.deal();
    return true;
  }

  /** @param {string | null} card */
  sendHome(card) {
    const chosen = this.cardOnShow(card);
    if (chosen && !this.frozen) this.#drop(chosen.card, chosen.targets.find(isFoundation) ?? "f1");
  }

  /** Start a drag. @param {string} card */
  lift(card) {
    const lifted = this.cardOnShow(card);
    if (!lifted || this.frozen) return;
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
    const home = lifted.targets.find(isFoundation);
    const touched = this.layout.piles
      .map(({ id, zone, slot }) => ({
        id: (isFoundation(id) && home) || id,
        area: overlap(rect, { ...zone, x: slot.x, width: slot.width }),
      }))
      .filter(({ id, area }) => area > 0 && id !== "stock")
      .sort((one, other) => other.area - one.area);
    // A card let go nearly where it was has been put back, even if it grazes a neighbour.
    const putBack =
      touched[0]?.id === lifted.pile && touched[0].area > rect.width * rect.height * 0.6;
    const legal = !putBack && touched.find(({ id }) => lifted.targets.includes(id));
    const pile = (legal || touched[0])?.id;
    this.held = [];
    if (!legal) this.cancel();
    if (pile && pile !== lifted.pile) this.#drop(lifted.card, pile);
  }

  /** @param {FaceUp} tapped */
  #tapCard({ card, name, tap, targets }) {
    if (tap) return this.#drop(card, tap);
    this.#forget(this.#attention.advice);
    if (targets.length) {
      Object.assign(this.#attention, { card, choices: targets });
      const view = /** @type {TableView} */ (this.view);
      announce(`The ${name} can go to: ${targets.map((id) => pileName(view, id)).join("; ")}.`);
    } else {
      this.player.explain(card);
    }
    this.#arrange();
    return false;
  }

  /** @param {string} pile */
  #tapPile(pile) {
    const faceUp = this.view?.columns.flatMap(({ cards }) => cards) ?? [];
    const fitting = faceUp.filter(({ targets }) => targets.includes(pile));
    this.#forget(this.#attention.advice);
    if (fitting.length) {
      Object.assign(this.#attention, { pile, choices: fitting.map(({ card }) => card) });
      announce(`Choose a card: ${fitting.map(({ name }) => name).join(", ")}.`);
    } else {
      toast(`No card can go ${isColumn(pile) ? "to that column" : "home there"} now.`);
    }
    this.#arrange();
    return false;
  }

  /** @param {string} card */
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

  /** @param {string} card @param {string} pile */
  #drop(card, pile) {
    const lifted = this.cardOnShow(card);
    // Chromium holds Python's reply back until a frame that is due has been drawn. That frame
    // need not show the cards standing still.
    if (this.layout && this.stage.frameDue && this.stage.pace && lifted?.targets.includes(pile)) {
      const { sprites, pace } = this.stage;
      sprites.send(lifted.tail, landingOn(this.layout, pile), performance.now(), pace);
    }
    this.player.drop(card, pile);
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
        raised: pile ? choices : this.#advised,
      },
    );
  }

  /** @param {{dealing?: boolean, following?: string[], instant?: boolean}} [how] */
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
