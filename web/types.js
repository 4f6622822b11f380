// The shapes of what Python sends. See game/page/view.py.

/**
 * @typedef {object} FaceUp
 * @property {string} card such as "7H"
 * @property {string} name such as "7 of hearts"
 * @property {boolean} inOrder it lies on a card that it could have landed on
 * @property {string[]} targets the piles that it may move to
 * @property {string | null} tap where a tap sends it, unless there is a real choice
 */

/**
 * @typedef {object} TableView
 * @property {{hidden: number, cards: FaceUp[]}[]} columns
 * @property {{suit: string, name: string, cards: string[], top: string | null}[]} foundations
 * @property {{cards: number, deals: number} | null} stock
 * @property {string[]} marked the cards of the last move
 * @property {number} moves
 * @property {boolean} won
 */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} game
 * @property {string} deal
 * @property {string} kind
 * @property {string | null} daily
 * @property {number} moves
 */

/**
 * @typedef {TableView & Summary & {
 *   slot: string, proven: boolean, milliseconds: number, running: boolean, shown: boolean,
 *   canUndo: boolean, canRedo: boolean, shelf: Summary[]
 * }} View
 */

/**
 * @typedef {object} Advice
 * @property {string | null} card null for a deal
 * @property {string} pile
 * @property {string} clue
 * @property {string} reason
 */

/**
 * @typedef {Summary & {
 *   stamp: number, dealt: string, outcome: string, seconds: number, clean: boolean
 * }} Result
 */

/**
 * @typedef {object} Wish see game/page/arrival.py
 * @property {string} game
 * @property {string | null} [deal]
 * @property {string | null} [daily]
 * @property {"any" | "unfinished" | "none"} [reuse]
 * @property {string} [slot]
 * @property {string} [on_show]
 */

/** @typedef {Record<string, any>} Reply */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

export {};
