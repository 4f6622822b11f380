// The elements over the canvas, through which screen readers, keys and tests reach the cards.

import { element } from "../base/dom.js";
import { say } from "../base/words.js";
import { SPREAD_ORDER } from "../layout/layout.js";

/** @import {Message, TableView} from "#protocol" */
/** @import {Layout, Place, Rect, Spot} from "../layout/layout.js" */

/** @type {WeakMap<EventTarget, Spot>} */
const spots = new WeakMap();
/** Every card is labelled again at each move, so the labels are kept. @type {Map<string, string>} */
const labels = new Map();

export class Elements {
  /** By pile's id or card's key. @type {Map<string | number, HTMLElement>} */
  #known = new Map();
  /** @type {Spot} the table's one tab stop */
  cursor = { pile: "", card: null };
  /** @type {HTMLElement | undefined} */
  #firstColumn;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("focusin", ({ target }) => this.#moveCursor(spotOf(target)));
  }

  /**
   * @param {TableView} view
   * @param {Layout} layout
   * @param {number | null} chosen the card that is waiting for a pile
   * @param {(string | number)[]} choices
   */
  update(view, layout, chosen, choices) {
    // Until there are cards, the table itself holds the focus for them.
    const { activeElement } = document;
    const hadFocus = this.root.contains(activeElement) || activeElement?.id === "table";
    const places = new Map(layout.places.map((place) => [place.key, place]));
    const piles = view.piles.map(({ id, label: pileLabel, cards: all }) => {
      const zone = /** @type {Rect} */ (layout.piles.find((pile) => pile.id === id)?.zone);
      const cards = all.filter(({ name }) => name);
      const spoken = choices.includes(id)
        ? say("pile-offered", { pile: pileLabel })
        : say(pileLabel);
      const pile = this.#element({ pile: id, card: null }, spoken, zone);
      setAttribute(pile, "data-pile", id);
      setAttribute(pile, "role", cards.length ? "group" : "button");
      const children = cards.map(({ key, face = "", name, moves }, index) => {
        const { x, y, shows, order } = /** @type {Place} */ (places.get(key));
        const rect = { x: x - zone.x, y: y - zone.y, width: layout.card.width, height: shows };
        const state = choices.includes(key) ? "fits" : moves?.length ? "movable" : "still";
        const label = labelOf(name ?? "", cards.length - 1 - index, state);
        const child = this.#element({ pile: id, card: key }, label, rect);
        setAttribute(child, "data-card", face);
        setAttribute(child, "role", moves ? "button" : "img");
        setAttribute(child, "aria-pressed", key === chosen ? "true" : null);
        child.classList.toggle("spread", order >= SPREAD_ORDER);
        child.classList.toggle("movable", Boolean(moves?.length));
        return child;
      });
      setChildren(pile, children);
      return pile;
    });
    setChildren(this.root, piles);
    this.#firstColumn = piles[view.piles.findIndex(({ kind }) => kind === "column")];
    const stop = this.#moveCursor(this.cursor);
    if (hadFocus) stop.focus({ preventScroll: true });
  }

  /** @param {Spot} spot a column alone stands for its last card @returns {Spot} where the focus is now */
  focus(spot) {
    this.#moveCursor(spot).focus({ preventScroll: true });
    return this.cursor;
  }

  /** @param {Spot | null} spot @returns {HTMLElement} */
  #moveCursor(spot) {
    const onShow = (/** @type {string | number | null | undefined} */ id) => {
      const known = this.#known.get(id ?? "");
      return known && this.root.contains(known) ? known : null;
    };
    const [pile, card] = [onShow(spot?.pile) ?? this.#firstColumn, onShow(spot?.card)];
    const stop = /** @type {HTMLElement} */ (card ?? pile?.lastElementChild ?? pile);
    for (const each of this.#known.values()) {
      setAttribute(
        each,
        "tabindex",
        each === stop ? "0" : each.getAttribute("role") === "group" ? null : "-1",
      );
    }
    this.cursor = spotOf(stop) ?? this.cursor;
    return stop;
  }

  /** @param {Spot} spot @param {string} label @param {Rect} rect */
  #element(spot, label, { x, y, width, height }) {
    const id = spot.card ?? spot.pile;
    const known = this.#known.get(id) ?? element("div");
    this.#known.set(id, known);
    spots.set(known, spot);
    setAttribute(known, "aria-label", label);
    known.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    return known;
  }
}

/** @param {Message | string} card @param {number} under @param {string} state */
function labelOf(card, under, state) {
  const key = JSON.stringify([card, under, state]);
  const label = labels.get(key) ?? say("card-label", { card, under, state });
  labels.set(key, label);
  return label;
}

/** @param {EventTarget | null} target @returns {Spot | null} */
export function spotOf(target) {
  return (target && spots.get(target)) ?? null;
}

/** Screen readers repeat what is set again. @param {Element} target @param {string} name @param {string | null} value */
function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/** @param {Element} parent @param {Element[]} children */
function setChildren(parent, children) {
  const same =
    children.length === parent.children.length &&
    children.every((child, index) => child === parent.children[index]);
  if (!same) parent.replaceChildren(...children);
}
