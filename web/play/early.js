// Playing before Python is up. Replies come from what it recorded ahead, and the moves are stored
// for it to play when it arrives. Nothing here knows a rule.

import { PREPARED_LEVELS, PUZZLES, SAVES } from "#protocol";
import { today } from "../base/days.js";
import { message } from "../base/message.js";
import { randomName } from "../base/random.js";
import { site } from "../base/site.js";
import { local } from "../storage/local.js";
import { levelOf, settings } from "../storage/settings.js";
import { cachedView } from "../storage/views.js";
import { Glimpse, glimpsedVariant } from "./glimpse.js";

/** @import {Advice, EarlyMoves, Message, Recording, TableView, Update, View} from "#protocol" */
/** @import {Address} from "./address.js" */

const UNDO = "undo";

export class EarlyPlay {
  /** @type {Recording | null} */
  recording = null;
  /** @type {EarlyMoves} */
  #stored;

  /** @param {View} start @param {boolean} prepared the build dealt it, so it is no stored game yet */
  constructor(start, prepared) {
    const { variant, id, line } = start.game;
    const fresh = {
      version: 1,
      id: prepared ? randomName() : id,
      variant,
      deal: start.deal,
      line: prepared ? null : line,
      day: today(),
      safe_home: settings.get("safeHome"),
      milliseconds: 0,
      moves: "",
    };
    const left = storedFor(start);
    const carriesOn = left?.deal === fresh.deal && left.line === fresh.line;
    this.#stored = carriesOn && (prepared || left.id === id) ? left : fresh;
    this.prepared = prepared;
    if (prepared) local.write({ [start.keys.early]: JSON.stringify(this.#stored) });
    this.start = { ...start, game: { ...start.game, id: this.#stored.id } };
  }

  /**
   * Follow the stored moves through the recording. `waiting` is true if the last lies past its edge.
   * @returns {{update: Update, tutorial: Advice | null, waiting: boolean}}
   */
  get current() {
    const recording = this.recording?.safe_home === this.#stored.safe_home ? this.recording : null;
    /** @type {string[]} */
    const line = [];
    for (const text of this.#stored.moves.split(" ").filter(Boolean)) {
      if (text === UNDO) line.pop();
      else line.push(text);
    }
    let [table, turn, waiting] = [recording?.tables[0], recording?.turns[-1], false];
    for (const text of line) {
      const way = table?.next.find(([index]) => recording?.turns[index].text === text);
      waiting ||= !way;
      if (way && !waiting) [turn, table] = [recording?.turns[way[0]], recording?.tables[way[1]]];
    }
    const milliseconds = Math.max(this.start.milliseconds, this.#stored.milliseconds);
    const view = { ...this.start, milliseconds, can_undo: line.length > 0, can_redo: false };
    const tutorial = table?.tutorial ?? null;
    if (!recording || !table || !turn) return { update: { view, spoken: [] }, tutorial, waiting };
    const { spoken, marked, following, carried } = turn;
    const piles = table.piles.map((index) => {
      const [pile, cards] = recording.piles[index];
      return { ...pile, cards: cards.map((card) => recording.cards[card]) };
    });
    const moved = { ...view, moves: table.moves, piles, marked, running: recording.running };
    const played = { by_solver: false, following, carried };
    return { update: { view: moved, spoken, played }, tutorial, waiting };
  }

  /** @param {string | null} text a move, or null to undo one @param {number} milliseconds */
  play(text, milliseconds) {
    const moves = `${this.#stored.moves} ${text ?? UNDO}`.trim();
    this.#stored = { ...this.#stored, moves, milliseconds };
    local.write({ [this.start.keys.early]: JSON.stringify(this.#stored) });
  }

  /** Fetch a prepared deal's recording. It is too large for the offline copy, and play can do without. */
  async fetchRecording() {
    const { variant } = this.start.game;
    this.recording ??= await fetchJson(
      `recordings/${variant}-${this.start.deal}-${site.assets.rules}.json`,
      20_000,
    );
  }
}

/**
 * Find what to show until Python answers: the last visit's cards, those of a shared link, some that
 * the build dealt, or failing all, the shape of the table with every card face down.
 * @param {Address} address
 * @param {boolean} pythonIsUp then only a first deal is worth fetching
 * @returns {Promise<{early?: EarlyPlay | Glimpse, faceDown?: TableView, rule?: Message[]}>}
 */
export async function whatToShow({ page, query, fragment }, pythonIsUp) {
  // Any other part of a query was added on the way, as by a tracker.
  const parts = query.split("&");
  const asked = parts
    .filter((part) => /^(deal|daily|rules|next|puzzle|lesson|step|drill)\b/.test(part))
    .join("&");
  const path = `${page}/${asked ? `?${asked}` : ""}`;
  const cached = !pythonIsUp && !fragment && cachedView(path.replace("=today", `=${today()}`));
  if (cached) {
    const early = new EarlyPlay(cached.view, false);
    early.recording = cached.recording;
    return { early };
  }
  const address = `${query}#${fragment}`;
  const glimpsed = !pythonIsUp && glimpsedVariant(address);
  if (glimpsed && glimpsed in site.names && (glimpsed === page || page === PUZZLES)) {
    const built = await fetchFirstDeals(glimpsed);
    const early = built && Glimpse.read(address, built.views[0]);
    const task = early?.task ? [message("puzzle-task", { count: early.task })] : [];
    if (early) return { early, rule: [...task, built.rule] };
  }
  if (page === PUZZLES) return {};
  const saves = local.readAll((key) => SAVES[page].some((start) => key.startsWith(start)));
  const isFirst = !asked && !saves.size && PREPARED_LEVELS.includes(levelOf(page));
  if (pythonIsUp && !isFirst) return {};
  const built = await fetchFirstDeals(page);
  if (!built) return {};
  const { views, rule } = built;
  const begun = storedFor(views[0])?.deal;
  const chosen =
    views.find((each) => each.deal === begun) ?? views[Math.floor(Math.random() * views.length)];
  if (isFirst) return { early: new EarlyPlay(chosen, true) };
  const piles = chosen.piles.map((pile) => ({
    ...pile,
    cards: pile.cards.map(({ key }) => ({ key })),
  }));
  return { faceDown: { piles, marked: [], won: false }, rule: [rule] };
}

/** @param {string} variant @returns {Promise<{views: View[], rule: Message} | null>} */
const fetchFirstDeals = (variant) => fetchJson(`first-deals/${variant}.json`, 3000);

/** @param {View} view @returns {EarlyMoves | null} Python reports one that is damaged */
function storedFor(view) {
  try {
    const stored = JSON.parse(local.read(view.keys.early) ?? "");
    return typeof stored.moves === "string" && Number.isInteger(stored.milliseconds)
      ? stored
      : null;
  } catch {
    return null;
  }
}

/** @param {string} path @param {number} milliseconds */
async function fetchJson(path, milliseconds) {
  try {
    const response = await fetch(site.address(path), { signal: AbortSignal.timeout(milliseconds) });
    return await response.json();
  } catch {
    return null;
  }
}
