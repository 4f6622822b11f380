// The elements over the canvas, through which screen readers, keys and tests reach the cards.

import { element } from "../shell/dom.js";
import { counted } from "../shell/format.js";
import { isColumn, SPREAD_ORDER } from "./layout.js";

/** @import {Rect, TableView} from "../types.js" */
/** @import {Layout} from "./layout.js" */

/** @typedef {{pile: string, card: string | null}} Spot */

export class Elements {
  /** @type {Map<string, HTMLElement>} by pile or card */
  #known = new Map();
  /** @type {Spot} the table's one tab stop */
  #cursor = { pile: "t1", card: null };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("focusin", ({ target }) => this.#moveCursor(spotOf(target)));
  }

  /**
   * @param {TableView} view
   * @param {Layout} layout
   * @param {string | null} chosen the card or pile that is waiting for its other half
   * @param {string[]} choices
   */
  update(view, layout, chosen, choices) {
    const hadFocus = this.root.contains(document.activeElement);
    const places = new Map(layout.places.map((place) => [place.key, place]));
    const piles = layout.piles.map(({ id, zone }) => {
      const cards = isColumn(id) ? view.columns[Number(id.slice(1)) - 1].cards : [];
      const offered = choices.includes(id) ? ", can take it" : "";
      const pile = this.#element("pile", id, pileName(view, id) + offered, zone);
      setAttribute(pile, "role", cards.length ? "group" : "button");
      const children = cards.map(({ card, name, targets }, index) => {
        const { x, y, shows, order } = /** @type {import("./layout.js").Place} */ (
          places.get(card)
        );
        const rect = { x: x - zone.x, y: y - zone.y, width: layout.card.width, height: shows };
        const above = cards.length - 1 - index;
        const label = [
          name,
          above && `under ${above}`,
          choices.includes(card) ? "fits" : targets.length && "can move",
        ];
        const child = this.#element("card", card, label.filter(Boolean).join(", "), rect);
        setAttribute(child, "aria-pressed", card === chosen ? "true" : null);
        child.classList.toggle("spread", order >= SPREAD_ORDER);
        child.classList.toggle("movable", targets.length > 0);
        return child;
      });
      setChildren(pile, children);
      return pile;
    });
    setChildren(this.root, piles);
    const stop = this.#moveCursor(this.#cursor);
    if (hadFocus) stop.focus({ preventScroll: true });
  }

  /** @param {Spot} spot a column alone stands for its last card */
  focus(spot) {
    this.#moveCursor(spot).focus({ preventScroll: true });
  }

  /** @param {Spot | null} spot @returns {HTMLElement} */
  #moveCursor(spot) {
    const find = (/** @type {string} */ selector) => this.root.querySelector(selector);
    const pile = find(`[data-pile="${spot?.pile}"]`) ?? find('[data-pile="t1"]');
    const card = find(`[data-card="${spot?.card}"]`);
    const stop = /** @type {HTMLElement} */ (card ?? pile?.lastElementChild ?? pile);
    for (const each of this.#known.values()) {
      setAttribute(each, "tabindex", each === stop ? "0" : each.role === "group" ? null : "-1");
    }
    this.#cursor = spotOf(stop) ?? this.#cursor;
    return stop;
  }

  /** @param {"pile" | "card"} kind @param {string} id @param {string} label @param {Rect} rect */
  #element(kind, id, label, { x, y, width, height }) {
    const known = this.#known.get(id) ?? element("div", { [`data-${kind}`]: id, role: "button" });
    this.#known.set(id, known);
    setAttribute(known, "aria-label", label);
    known.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
    return known;
  }
}

/** @param {EventTarget | null} target @returns {Spot | null} */
export function spotOf(target) {
  if (!(target instanceof HTMLElement)) return null;
  const pile = target.closest("[data-pile]")?.getAttribute("data-pile");
  return pile ? { pile, card: target.dataset.card ?? null } : null;
}

/** @param {TableView} view @param {string} id */
export function pileName(view, id) {
  if (id === "stock") return `Stock, ${counted(view.stock?.deals ?? 0, "deal")} left`;
  const index = Number(id.slice(1)) - 1;
  if (!isColumn(id)) {
    const { name, top } = view.foundations[index];
    return `Foundation of ${name}, ${top ? `up to the ${top}` : "empty"}`;
  }
  const { hidden, cards } = view.columns[index];
  return `Column ${index + 1}${cards.length ? "" : ", empty"}${hidden ? `, ${hidden} face down` : ""}`;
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
