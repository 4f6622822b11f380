// What a tap or a drag means. It makes only the moves that the view allows, and never guesses.

import { say } from "../base/words.js";
import { landingOn, overlap } from "../layout/layout.js";
import { announce, toast } from "../notices/notices.js";

/** @import {Point, Spot} from "../layout/layout.js" */
/** @import {Liftable, Table} from "./table.js" */

/**
 * @typedef {object} Player what the hand asks for
 * @property {(card: number | null, pile: string) => void} move legal or not: Python says why not
 * @property {(card: number, quietly: boolean) => void} explain
 * @property {(why: import("#protocol").Message) => void} refuse
 * @property {() => boolean} mayMove false while the cards are only on show
 */

export class Hand {
  /** The last tap was on a card that cannot move. */
  #wasStuck = false;

  /** @param {Table} table @param {Player} player */
  constructor(table, player) {
    this.table = table;
    this.player = player;
  }

  /**
   * @param {Spot | null} spot
   * @param {boolean} [exact] it is by key, so it cannot have missed its card
   * @returns {boolean} whether it asked for a move
   */
  tap(spot, exact = false) {
    const { table } = this;
    const { card, pile, choices, spread } = table.highlights;
    const [chosen, tapped] = [table.card(card), table.card(spot?.card ?? null)];
    const wasStuck = this.#wasStuck;
    this.#wasStuck = false;
    if (table.view?.won) return false;
    const target = chosen && spot && this.#targetFor(chosen, spot.pile);
    if (chosen && target) return this.#move(chosen, target);
    if (spot && table.pile(spot.pile)?.tap && this.player.mayMove()) {
      this.player.move(null, spot.pile);
      return true;
    }
    if (tapped && !exact && table.isTooThin(tapped.key)) {
      table.select(pile ? { pile, choices, spread: tapped.pile } : { spread: tapped.pile });
    } else if (pile && tapped && choices.includes(tapped.key)) {
      return this.#move(tapped, pile);
    } else if (chosen && tapped?.targets.length && tapped.key !== card) {
      // It is only chosen, even if it has one move: a near miss must not move something else.
      this.#offerPiles(tapped, null);
    } else if (card || pile || !spot || !this.player.mayMove()) {
      table.select();
      if (spot && spot.pile !== pile) this.#explainMiss(pile, spot.pile, tapped);
    } else if (tapped && !this.#meansPile(tapped)) {
      if (tapped.tap) return this.#move(tapped, tapped.tap);
      this.#offerPiles(tapped, exact ? null : spread);
    } else if (this.#isHardToRead(spot.pile)) {
      table.select({ spread: spot.pile });
    } else {
      this.#offerCards(spot.pile, wasStuck);
    }
    return false;
  }

  draw() {
    const stock = this.table.view?.piles.find(({ kind }) => kind === "stock");
    if (stock && !stock.tap) toast(say(stock.locked));
    else if (stock && this.player.mayMove()) this.player.move(null, stock.id);
  }

  /** @param {number | null} key @returns {boolean} whether it asked for a move */
  sendHome(key) {
    const card = this.table.card(key);
    // If it cannot go, any foundation will do: Python says why not.
    const home = this.table.view?.piles.find(({ kind }) => kind === "foundation")?.id;
    if (!card || !home || !this.player.mayMove()) return false;
    return this.#move(card, this.#targetFor(card, home) ?? home);
  }

  /** Start a drag. @param {Spot} spot @returns {boolean} whether there are cards to carry */
  lift(spot) {
    const { table } = this;
    const [card, locked] = [table.card(spot.card), table.pile(spot.pile)?.locked];
    if (!this.player.mayMove() || table.view?.won) return false;
    if (locked && !card) this.player.refuse(locked);
    if (!card) return false;
    const { spread } = table.highlights;
    table.select({ card: card.key, choices: card.targets, held: card.tail, spread });
    return true;
  }

  /**
   * @param {Point} corner of the first card that is held
   * @param {boolean} away it has gone far enough for a spread column to close
   */
  carry({ x, y }, away) {
    const { table } = this;
    if (away && table.highlights.spread) table.highlight({ spread: null });
    table.stage.sprites.hold(table.highlights.held, x, y);
    table.stage.draw();
  }

  /**
   * End a drag. Any overlap with a legal pile lands.
   * @param {Point} corner
   * @returns {"moved" | "put back" | "refused"}
   */
  release(corner) {
    const { table } = this;
    const { layout, highlights } = table;
    const card = table.card(highlights.held[0]);
    if (!card || !layout) return "refused";
    if (highlights.spread) {
      // The piles beneath a spread column are dimmed, and take nothing.
      table.select({ spread: highlights.spread });
      return "refused";
    }
    const rect = { ...corner, width: layout.card.width, height: layout.card.height };
    const touched = layout.piles
      .filter(({ kind }) => kind !== "stock")
      .map(({ id, zone, slot }) => ({
        id,
        area: overlap(rect, { ...zone, x: slot.x, width: slot.width }),
      }))
      .filter(({ area }) => area > 0)
      .sort((one, other) => other.area - one.area);
    const [most] = touched;
    // A card let go nearly where it was has been put back, even if it grazes a neighbour.
    const grazes = most?.id === card.pile && most.area > rect.width * rect.height * 0.6;
    const target = !grazes && touched.map(({ id }) => this.#targetFor(card, id)).find(Boolean);
    if (target) {
      highlights.held = [];
      this.#move(card, target);
      return "moved";
    }
    table.select();
    if (!most || most.id === card.pile) return "put back";
    this.player.move(card.key, most.id);
    return "refused";
  }

  /** Find where a card goes if it is put on a pile. Any foundation stands for its own. @param {Liftable} card @param {string} pile */
  #targetFor({ targets }, pile) {
    const isFoundation = (/** @type {string} */ id) => this.table.pile(id)?.kind === "foundation";
    if (targets.includes(pile)) return pile;
    return isFoundation(pile) ? targets.find(isFoundation) : undefined;
  }

  /** @param {Liftable} card @param {string | null} spread stays open if the card cannot move */
  #offerPiles({ key, name, targets }, spread) {
    const { table } = this;
    if (targets.length) {
      table.select({ card: key, choices: targets });
      const piles = targets.flatMap((id) => table.pile(id)?.label ?? []);
      announce(say("card-can-go-to", { card: name, piles }));
    } else {
      table.select({ spread });
      this.#wasStuck = true;
      this.player.explain(key, false);
    }
  }

  /** A reserve's buried cards cannot be lifted, but must be read. @param {string} pile */
  #isHardToRead(pile) {
    const { kind, cards = [] } = this.table.pile(pile) ?? {};
    return kind === "reserve" && cards.some(({ key }) => this.table.isTooThin(key));
  }

  /** A tap on a foundation is for its top card if that can come back, or else for the next to go there. @param {Liftable} card */
  #meansPile({ pile, targets }) {
    const isHome = this.table.pile(pile)?.kind === "foundation";
    return isHome && !targets.length && this.#cardsFor(pile).length > 0;
  }

  /** @param {string} pile */
  #cardsFor(pile) {
    const cards = this.table.view?.piles.flatMap((each) => each.cards) ?? [];
    return cards.filter(({ moves }) => moves?.some(({ to }) => to === pile));
  }

  /**
   * Say why a choice has come to nothing, where the rules of a space or a foundation are the cause.
   * @param {string | null} chosen a pile, if it was one and not a card that was chosen
   * @param {string} pile
   * @param {Liftable | null | undefined} tapped
   */
  #explainMiss(chosen, pile, tapped) {
    const { kind, locked, takes_only } = this.table.pile(chosen ?? pile) ?? {};
    const couldLandOn = !tapped || tapped.tail.length === 1;
    const why = kind === "foundation" ? chosen && couldLandOn && locked : takes_only;
    if (why && this.player.mayMove()) this.player.refuse(why);
  }

  /** @param {string} pile @param {boolean} afterStuck the player has just tapped a card that cannot go there */
  #offerCards(pile, afterStuck) {
    const [fitting, { kind, locked, takes_only } = {}] = [
      this.#cardsFor(pile),
      this.table.pile(pile),
    ];
    const why = takes_only ?? locked;
    if (fitting.length) {
      this.table.select({ pile, choices: fitting.map(({ key }) => key) });
      announce(say("choose-a-card", { cards: fitting.flatMap(({ name }) => name ?? []) }));
      if (afterStuck && takes_only) this.player.refuse(takes_only);
    } else {
      this.table.select();
      const givesOnly = kind === "waste" || kind === "reserve" || kind === "stock";
      if (why) this.player.refuse(why);
      else toast(givesOnly ? say("pile-takes-nothing") : say("nothing-fits"));
    }
  }

  /** @param {Liftable} card @param {string} pile */
  #move({ key, tail, targets }, pile) {
    const { layout, stage } = this.table;
    // Chromium holds Python's reply back until a frame that is due has been drawn. That frame
    // need not show the cards standing still.
    if (layout && stage.frameDue && stage.pace && targets.includes(pile))
      stage.sprites.send(tail, landingOn(layout, pile), performance.now(), stage.pace);
    this.player.move(key, pile);
    return true;
  }
}
