// Playing from replies that Python recorded ahead. The moves are stored for it to play when it is up.

import { today } from "../../base/days.js";
import { parseJson } from "../../base/failures.js";
import { randomName } from "../../base/random.js";
import { local } from "../../storage/local.js";
import { settings } from "../../storage/settings.js";
import { fetchRecording } from "./files.js";
import { Preview } from "./preview.js";

/** @import {EarlyMoves, Recording, View} from "#protocol" */

const UNDO = "undo";

export class RecordedPreview extends Preview {
  #start;
  #recording;
  /** @type {EarlyMoves} */
  #stored;

  /** @param {View} start a first deal comes from the build, and has an empty id @param {Recording | null} [recording] */
  constructor(start, recording = null) {
    super();
    const { variant, id, line } = start.game;
    const fresh = {
      version: 1,
      id: id || randomName(),
      variant,
      deal: start.deal,
      line: id ? line : null,
      day: today(),
      safe_home: settings.get("safeHome"),
      milliseconds: 0,
      moves: "",
    };
    const left = storedMoves(start);
    const carriesOn = left?.deal === fresh.deal && left.line === fresh.line;
    this.#stored = carriesOn && (!id || left.id === id) ? left : fresh;
    this.#start = { ...start, game: { ...start.game, id: this.#stored.id } };
    this.#recording = recording;
    if (!id) this.#store(); // This is how Python learns which first deal is on the table.
    this.#follow();
  }

  /** @param {string | null} text @param {number} milliseconds */
  play(text, milliseconds) {
    const { moves, day } = this.#stored;
    const more = { moves: `${moves} ${text ?? UNDO}`.trim(), day: moves ? day : today() };
    this.#stored = { ...this.#stored, ...more, milliseconds };
    this.#store();
    this.#follow();
  }

  async load() {
    if (this.#stored.line) return false; // A saved game's recording is cached with its view.
    this.#recording = (await fetchRecording(this.#start)) ?? null;
    this.#follow();
    return true;
  }

  #store() {
    local.write({ [this.#start.keys.early]: JSON.stringify(this.#stored) });
  }

  /** Follow the stored moves through the recording, as far as it goes. */
  #follow() {
    const [start, stored] = [this.#start, this.#stored];
    /** @type {string[]} */
    const line = [];
    for (const text of stored.moves.split(" ").filter(Boolean)) {
      if (text === UNDO) line.pop();
      else line.push(text);
    }
    const milliseconds = Math.max(start.milliseconds, stored.milliseconds);
    const view = { ...start, milliseconds, can_undo: line.length > 0, can_redo: false };
    const recording = this.#recording?.safe_home === stored.safe_home ? this.#recording : null;
    let table = recording?.tables[0];
    this.update = { view, spoken: [] };
    this.waiting = false;
    for (const text of line) {
      const way = table?.next.find(([turn]) => recording?.turns[turn].text === text);
      this.waiting = !way;
      if (!recording || !way) break;
      table = recording.tables[way[1]];
      const { spoken, marked, following, carried } = recording.turns[way[0]];
      const piles = table.piles.map((index) => {
        const [pile, cards] = recording.piles[index];
        return { ...pile, cards: cards.map((card) => recording.cards[card]) };
      });
      const moved = {
        moves: table.moves,
        piles,
        marked,
        running: recording.running,
        can_restart: true,
      };
      const played = { by_solver: false, following, carried };
      this.update = { view: { ...view, ...moved }, spoken, played };
    }
    this.tutorial = table?.tutorial ?? null;
  }
}

/** @param {View} view @returns {EarlyMoves | null} Python reports a record that is damaged */
export function storedMoves(view) {
  const stored = parseJson(local.read(view.keys.early));
  return typeof stored?.moves === "string" && Number.isInteger(stored.milliseconds) ? stored : null;
}
