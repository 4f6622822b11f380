// The win: the celebration, and this game against the player's bests.

import { Canceller } from "../../base/canceller.js";
import { element, fill, find, onCommand } from "../../base/dom.js";
import { duration } from "../../base/format.js";
import { nameOf, say } from "../../base/words.js";
import { notices } from "../../notices/notices.js";
import { share } from "../../notices/share.js";
import { sound } from "./sounds.js";
import { focusTable } from "./status.js";

/** @import {Replay, View, Win} from "#protocol" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

/** @param {Session} session @param {Table} table @param {(replay: Replay["game"] | null) => unknown} review */
export function celebrateWins(session, table, review) {
  const panel = find("#victory");
  /** @type {Win | null} */
  let win = null;

  const hide = () => {
    if (panel.contains(document.activeElement)) focusTable();
    panel.hidden = true;
    table.stage.showWreath(null);
  };
  const liesWon = (/** @type {string} */ id) => session.view?.game.id === id && session.view.won;
  let isPresenting = false;
  const celebration = new Canceller();
  /** Keep notices away until the cards have come to rest. @param {Promise<unknown>} show */
  const quietly = async (show) => {
    const signal = celebration.cancel();
    notices.hush(true);
    await show;
    if (!signal.aborted) notices.hush(false);
  };
  session.modeChanged.watch(() => {
    if (session.view) return;
    hide();
    notices.hush(false);
  });
  session.changed.watch(({ view, played, moved, isPreview }) => {
    if (moved || !view.won) hide();
    if (!view.won || isPreview) return;
    // Its accuracy may come at any moment, and must not wait for the celebration to end.
    if (moved) quietly(present(view.game.id, Boolean(played)));
    else fillIn(view.game.id).then((shown) => shown && !isPresenting && reveal());
  });

  /** @param {string} id @returns {Promise<boolean>} whether that game still lies won */
  async function fillIn(id) {
    const described = await session.query("progress.win", {});
    if (!described || !liesWon(id)) return false;
    win = described;
    describe(win);
    showReward(win, session.view);
    return true;
  }

  /** @param {string} id @param {boolean} justWon */
  async function present(id, justWon) {
    isPresenting = true;
    const [shown] = await Promise.all([fillIn(id), table.stage.still()]);
    isPresenting = false;
    if (!shown || !liesWon(id)) return;
    reveal();
    if (!justWon || !win?.celebrates) return;
    sound("win");
    await table.stage.celebrate();
  }

  function reveal() {
    if (!panel.hidden) return;
    panel.hidden = false;
    table.stage.showWreath(() => find("#reward").getBoundingClientRect());
    // The heading, not a button: the key that skips the celebration must press nothing.
    if (table.root.contains(document.activeElement)) find("#win h2").focus({ preventScroll: true });
  }

  // The panel may grow as its figures come in, and a replay hides it.
  new ResizeObserver(() => table.stage.draw()).observe(find("#reward"));

  // Any tap or key skips ahead: first past the finish, then past the celebration.
  const skip = () => {
    if (session.view?.won && session.mode === "playing")
      table.show(session.view, { instant: true });
  };
  find("#table").addEventListener("pointerdown", skip);
  addEventListener("keydown", skip);

  onCommand("review-win", () => review(win?.mistaken ?? null));
  onCommand("leave-win", () => win?.back && session.goBack(win.back));
  onCommand("share-win", () => win?.share && share(win.share));
}

/** @param {Win} win */
function describe(win) {
  const control = (/** @type {string} */ name) => find(`#win [data-do="${name}"]`);
  find("#win h2").textContent = say(win.heading);
  find("#win p").textContent = say([...win.note, ...win.earned]);
  fill(find("#win-rating"), ...win.rating.map((each) => element("span", {}, `${say(each)} `)));
  fill(find("#win dl"), ...figuresOf(win));
  find("#key-moves").hidden = !win.key_moves;
  find("#key-moves span").textContent = say(win.key_moves);
  control("watch").hidden = !win.rival;
  Object.assign(control("leave-win"), { hidden: !win.back, textContent: say(win.back?.label) });
  control("share-win").hidden = !win.share;
  control("share-win").textContent = win.is_reply ? say("reply") : say("share");
  control("review-win").textContent = win.next_step === "review" ? say("see-why") : say("review");
  find("#win-drill").hidden = !win.has_drill_due;
  // The review may change the next step at any moment, so the buttons keep their places.
  const steps = {
    review: control("review-win"),
    share: control("share-win"),
    drill: find("#win-drill"),
    deal: control("new"),
  };
  for (const [step, each] of Object.entries(steps))
    each.classList.toggle("primary", step === win.next_step);
}

/** Inside the wreath: the medal, or else a cup, and what was won. @param {Win} win @param {View | null} view */
function showReward({ medal, celebrates }, view) {
  const hasMedal = medal && medal !== "none";
  find("#reward").dataset.prize = hasMedal ? medal : celebrates ? "cup" : "";
  fill(
    find("#reward p"),
    element("b", {}, view && nameOf(view.game.page)),
    element("span", {}, hasMedal ? say("medal", { medal }) : say(view?.title)),
  );
}

/** Each figure is set against the friend's, or else the par or the player's best. @param {Win} win */
function figuresOf({ moves, seconds, accuracy, is_measured, comparison, rival, par }) {
  const { best_seconds, fewest_moves, fastest, shortest } = comparison ?? {};
  /** @param {string | number} value @param {boolean} [isRecord] */
  const best = (value, isRecord) => {
    if (!comparison) return null;
    if (best_seconds === null) return comparison.is_first ? note(say("first-win")) : null;
    return isRecord ? note(say("new-best"), "record") : note(say("your-best", { value }));
  };
  const friends = (/** @type {string | number} */ value) => note(say("friends-figure", { value }));
  const time = rival?.seconds ? friends(duration(rival.seconds)) : null;
  const target = rival ? friends(rival.moves) : par ? note(say("par", { moves: par })) : null;
  return [
    seconds !== null &&
      figure(
        say("win-time"),
        duration(seconds),
        time ?? best(duration(best_seconds ?? null), fastest),
      ),
    figure(say("win-moves"), moves, target ?? best(fewest_moves ?? 0, shortest)),
    is_measured && figure(say("accuracy"), accuracy ?? "…", note(say("accuracy-scale"))),
  ];
}

/** @param {string} text */
function note(text, look = "") {
  return element("dd", { class: `note ${look}` }, text);
}

/** @param {string} label @param {string | number} value @param {Element | null} beneath */
function figure(label, value, beneath) {
  return element("div", {}, element("dt", {}, label), element("dd", {}, String(value)), beneath);
}
