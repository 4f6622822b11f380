// The page's one mode and the game on its table. Actions go to Python one after another.

import { Canceller } from "../base/canceller.js";
import { tolerate } from "../base/failures.js";
import { message } from "../base/message.js";
import { Queue } from "../base/queue.js";
import { Signal } from "../base/signal.js";
import { HOME, hasTable } from "../base/site.js";
import { say } from "../base/words.js";
import { Cancelled, Refusal, Stale } from "../python/client.js";
import { Crash } from "../python/process.js";
import { settings } from "../storage/settings.js";
import { cacheView } from "../storage/views.js";
import { currentAddress, showAddress } from "./address.js";
import { Clock } from "./clock.js";
import { moveText } from "./moves.js";
import { previewOf } from "./preview/choosing.js";
import { SaveWatcher } from "./tabs.js";

/** @import {Actions, Message, Update, View, WayBack} from "#protocol" */
/** @import {Options, Python} from "../python/client.js" */
/** @import {Preview} from "./preview/preview.js" */

/** @typedef {"home" | "loading" | "playing" | "paused" | "reviewing" | "watching" | "solving"} Mode */

/** Say whether the table shows a game played back, in place of the player's own. @param {Mode} mode */
export const isReplay = (mode) => mode === "reviewing" || mode === "watching";

/**
 * @typedef {object} News what the session adds to an update
 * @property {View | null} before
 * @property {boolean} moved false if the cards lie as before
 * @property {boolean} arrived Python has opened a game
 * @property {boolean} isPreview it comes from the preview, since Python is not up yet
 */

/** @typedef {Update & News} Change */

export class Session {
  /** The page that is shown: a variant's slug, or one of the few others. */
  page = HOME;
  /** @type {Mode} */
  mode = "loading";
  /** While loading, this is a cached or prepared view. @type {View | null} */
  view = null;
  /** What stands in for Python while it loads. @type {Preview | null} */
  preview = null;
  clock = new Clock();
  /** Sends a preview that has just been chosen. @type {Signal<Preview>} */
  previewed = new Signal();
  /** @type {Signal<Change>} */
  changed = new Signal();
  /** Sends the mode that has been left. @type {Signal<Mode>} */
  modeChanged = new Signal();
  /** Sends why an action came to nothing. @type {Signal<{text: string, id?: string}>} */
  refused = new Signal();
  /** The view has been cached afresh. @type {Signal} */
  kept = new Signal();
  /** Sends how many deals a search has tried, and null when it ends. @type {Signal<number | null>} */
  dealing = new Signal();
  /** Sends whether a move in a drill is being judged. @type {Signal<boolean>} */
  judging = new Signal();

  #queue = new Queue();
  #search = new Canceller();
  #mode = new Canceller();
  /** It is cancelled when the page is left, so that a late reply is never shown on another. */
  #visit = new Canceller();
  #save = new SaveWatcher(() => this.catchUp());

  /** @param {Python} python */
  constructor(python) {
    this.python = python;
    python.process.restarted.watch(() => isReplay(this.mode) && this.enter("playing"));
  }

  /** The variant on the table. On the puzzles' page it changes from one to the next. */
  get variant() {
    return this.view?.game.variant ?? this.page;
  }

  /** Work that belongs to the present mode ends with this signal. */
  get signal() {
    return this.#mode.signal;
  }

  /** @param {Mode} mode */
  enter(mode) {
    const left = this.mode;
    if (left !== mode) this.#mode.cancel();
    this.mode = mode;
    this.clock.hold("mode", mode === "paused" || isReplay(mode));
    if (left !== mode) this.modeChanged.send(left);
  }

  /** Take the game off the table. It stays as it is stored. @returns {AbortSignal} the next visit's */
  leave() {
    const visit = this.#visit.cancel();
    this.cancelSearch();
    this.clock.save();
    this.view = this.preview = null;
    this.clock.follow(null);
    this.enter("loading");
    return visit;
  }

  /**
   * Take up what the address names. This resolves once the page can do no more without Python.
   * @param {string} page
   */
  async arrive(page) {
    const visit = this.leave();
    this.page = page;
    if (!hasTable(page)) return this.enter("home");
    const [address, { process }] = [currentAddress(page), this.python];
    const preview = await previewOf(address, process.running);
    if (visit.aborted) return;
    this.#inTurn(() => this.#deal("opening.follow", address)).then(async (opened) => {
      const held = opened && preview.moveAfter(opened);
      const moved = held && (await this.move(...held));
      // A move clears the notices, so the link's is shown again.
      if (moved && opened.notice)
        this.#show({ view: moved.view, spoken: [], notice: opened.notice });
    });
    if (process.running) return;
    this.preview = preview;
    this.previewed.send(preview);
    this.#showPreview();
    if ((await preview.load()) && this.preview === preview) this.#showPreview();
  }

  /** Wait for every action that has been asked for. */
  settled() {
    return this.#queue.add(async () => {});
  }

  /**
   * Act on the table, and drop any search. There is no reply if nothing came of it.
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {(text: string) => void} [onRefusal] instead of sending `refused`
   */
  act(action, details, onRefusal) {
    this.cancelSearch();
    return this.#inTurn(() => this.#send(action, details), onRefusal);
  }

  /**
   * Like `act`, but the player's next action cancels it.
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>["onProgress"]} [onProgress]
   */
  async search(action, details, onProgress) {
    const { signal } = this.#search;
    const reply = await this.#inTurn(() => this.#send(action, details, { signal, onProgress }));
    return signal.aborted ? undefined : reply;
  }

  cancelSearch() {
    return this.#search.cancel();
  }

  /**
   * Ask something that need not wait for the table's actions. A refusal is thrown.
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} [options]
   */
  async ask(action, details, options) {
    this.clock.save();
    const current = this.mode === "loading" ? null : this.view?.game;
    try {
      return await this.python.ask(action, details, { current, ...options });
    } finally {
      this.catchUp(); // Reading the log can show that the game has ended elsewhere.
    }
  }

  /**
   * Like `ask`, for something that the page can do without. There is no reply if the question has
   * been overtaken, as by a move, or if Python refuses it.
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} [options]
   */
  query(action, details, options) {
    return this.ask(action, details, options).catch((error) => this.#drop(error));
  }

  /**
   * Move a card to a pile, or with no card, tap the pile. The move's text is looked up when its
   * turn comes, since an earlier move may still be on its way.
   * @param {number | null} card
   * @param {string} pile
   */
  move(card, pile) {
    const meant = this.view;
    if (this.#standIn) {
      const isTaken = this.#standIn.move(card, pile, this.clock.milliseconds);
      return Promise.resolve(isTaken ? this.#showPreview() : undefined);
    }
    this.cancelSearch();
    return this.#inTurn(async () => {
      const { view } = this;
      if (!meant || !view || meant.deal !== view.deal) return undefined;
      const text = moveText(view, card, pile);
      if (text) return this.#sendMove(text);
      if (card) await this.#send("table.explain_drop", { card, pile }); // Python refuses, saying why.
      return undefined;
    });
  }

  undo() {
    if (!this.#standIn) return void this.act("table.undo", {});
    this.#standIn.play(null, this.clock.milliseconds);
    this.#showPreview();
  }

  /** @param {{deal?: string | null, level?: string}} [wanted] @param {(text: string) => void} [onRefusal] */
  newGame({ deal = null, level } = {}, onRefusal = undefined) {
    const [details, signal] = [{ variant: this.variant, level, deal }, this.cancelSearch()];
    return this.#inTurn(() => this.#deal("opening.new_game", details, signal), onRefusal);
  }

  /** Make the solver's next move, unless the player has taken over by the time its turn comes. */
  playForMe() {
    return this.#inTurn(async () =>
      this.mode === "solving" ? this.#send("coach.play_for_me", {}) : undefined,
    );
  }

  /** Go on to the next puzzle, lesson or drill. */
  nextExercise() {
    const signal = this.cancelSearch();
    return this.#inTurn(() => this.#deal("exercises.next_one", {}, signal));
  }

  /** Open another game of this page, such as a daily. @param {string} query as in its address */
  open(query) {
    return this.act("opening.follow", { page: this.page, query, is_chosen: true });
  }

  /** @param {WayBack} back */
  goBack({ id, line }) {
    return this.act("opening.go_back", { variant: this.variant, id, line });
  }

  /** Show the table's game as it is stored, if another tab or an import has changed it. */
  async catchUp() {
    const isCurrent = () => this.mode === "loading" || !this.view || !this.#save.isBehind;
    if (!isCurrent()) await this.#inTurn(async () => isCurrent() || this.#reopen());
  }

  /** The preview, for as long as it has to answer in Python's place. */
  get #standIn() {
    return this.python.process.running ? null : this.preview;
  }

  #showPreview() {
    const update = this.preview?.update ?? undefined;
    if (update) this.#show(update, true);
    return update;
  }

  #reopen() {
    this.#save.forgetNews();
    const id = this.view?.game.id ?? "";
    // A tab that only follows saves no clock, or two tabs would answer each other for ever.
    return this.#exchange("opening.catch_up", { page: this.page, id });
  }

  /**
   * Run some work once all earlier actions have ended, unless the page has been left by then.
   * @template Value
   * @param {() => Promise<Value>} work
   * @param {(text: string, id?: string) => void} [onRefusal]
   * @returns {Promise<Value | undefined>}
   */
  #inTurn(work, onRefusal = (text, id) => this.refused.send({ text, id })) {
    const visit = this.#visit.signal;
    return this.#queue.add(async () => {
      try {
        if (!visit.aborted) return await work();
      } catch (error) {
        if (error instanceof Refusal)
          onRefusal(error.message, /** @type {Message | undefined} */ (error.cause)?.id);
        else if (error instanceof Stale) await this.#afterStale();
        else this.#drop(error);
      }
      return undefined;
    });
  }

  /**
   * Send an action that may have to search for a deal or a puzzle.
   * @template {"opening.new_game" | "opening.follow" | "exercises.next_one"} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {AbortSignal} [signal]
   */
  #deal(action, details, signal) {
    const onProgress = (/** @type {number} */ tried) => this.dealing.send(tried);
    return this.#send(action, details, { signal, onProgress }).finally(() =>
      this.dealing.send(null),
    );
  }

  /** @param {string} text */
  #sendMove(text) {
    const details = { text, safe_home: settings.get("safeHome") };
    const onProgress = () => this.judging.send(true);
    return this.#send("table.move", details, { onProgress }).finally(() =>
      this.judging.send(false),
    );
  }

  /** Deal with a question that got no reply. Only a crash is worth a word. @param {unknown} error */
  #drop(error) {
    if (error instanceof Crash)
      this.python.warned.send(message("action-crashed", { cause: error.why }));
    return tolerate(Crash, Cancelled, Stale, Refusal)(error);
  }

  async #afterStale() {
    await this.#reopen().catch((error) => this.#drop(error));
    this.refused.send({ text: say("moved-on") });
  }

  /**
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} [options]
   */
  #send(action, details, options) {
    this.clock.save();
    return this.#exchange(action, details, options);
  }

  /**
   * @template {keyof Actions} Name
   * @param {Name} action
   * @param {Actions[Name]["details"]} details
   * @param {Options<Name>} [options]
   */
  async #exchange(action, details, options) {
    const visit = this.#visit.signal;
    const current = this.mode === "loading" ? null : this.view?.game;
    const reply = await this.python.ask(action, details, { current, ...options });
    if (visit.aborted) throw new Cancelled();
    if (isUpdate(reply)) this.#show(reply);
    // A hint changes the save alone.
    else if (current && this.view && this.#save.differs) this.#keep(this.view);
    return reply;
  }

  /** @param {Update} update @param {boolean} [isPreview] */
  #show(update, isPreview = false) {
    const [{ view, played, elsewhere }, before] = [update, this.view];
    const moved = !before || cardsOf(before) !== cardsOf(view);
    const another = this.mode === "loading" || before?.game.id !== view.game.id;
    const arrived = another && !isPreview;
    if (!elsewhere) this.clock.save();
    this.view = view;
    this.clock.follow(view);
    if (!isPreview) {
      this.preview = null;
      showAddress(update);
      // A review or the solver's playback ends when anything else changes the table.
      const unchanged = elsewhere && !moved && !arrived;
      const goesOn = played?.by_solver ? !view.won : unchanged;
      if (!goesOn) this.enter("playing");
      this.#keep(view);
    }
    this.changed.send({ ...update, before, moved, arrived, isPreview });
  }

  /** @param {View} view */
  #keep(view) {
    this.#save.note(view);
    cacheView(view);
    this.kept.send();
  }
}

/** @param {View} view */
const cardsOf = ({ deal, moves, piles }) => JSON.stringify([deal, moves, piles]);

/** @param {unknown} reply @returns {reply is Update} */
function isUpdate(reply) {
  return typeof reply === "object" && reply !== null && "view" in reply;
}
