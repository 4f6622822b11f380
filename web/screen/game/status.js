// The line above the table, the buttons' states and `<body data-state>`, all drawn from the session.

import { find } from "../../base/dom.js";
import { duration } from "../../base/format.js";
import { say } from "../../base/words.js";
import { warn } from "../../notices/notices.js";
import { isReplay } from "../../play/session.js";
import { local } from "../../storage/local.js";
import { settings } from "../../storage/settings.js";

/** @import {Session} from "../../play/session.js" */

export class Status {
  /** The line of play that is known to be a dead end. */
  #stuckAt = "";
  #failed = false;
  #answered = false;
  #tick = 0;
  #saving = true;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.changed.watch(() => this.#draw());
    session.modeChanged.watch(() => this.#draw());
    settings.changed.watch(() => this.#draw());
    session.clock.changed.watch(() => this.#drawTime());
    local.written.watch((saving) => saving === this.#saving || this.#drawSaving(saving));
    session.python.log.opened.watch(() => this.#drawSaving(this.#saving));
  }

  markStuck() {
    this.#stuckAt = JSON.stringify(this.session.view?.game);
    this.#draw();
  }

  /** @param {boolean} failed whether Python could not start */
  markFailed(failed) {
    this.#failed = failed;
    this.#draw();
  }

  /** The home page has no game, so it is told when Python has answered. */
  markAnswered() {
    this.#answered = true;
    this.#draw();
  }

  #state() {
    const { mode, view } = this.session;
    if (this.#failed) return "error";
    if (mode === "loading" || (mode === "home" && !this.#answered)) return "loading";
    if (view?.state === "met") return "won";
    if (view?.state === "missed") return "stuck";
    return this.#stuckAt === JSON.stringify(view?.game) ? "stuck" : "playing";
  }

  #draw() {
    const { mode, view } = this.session;
    document.body.dataset.state = this.#state();
    const rating = settings.get("ratings") && view?.rating;
    find("#rated").hidden = !(rating && view?.is_at_stake);
    if (view) {
      const named = view.house_rules.map((rule) => say("house-rule", { rule }));
      const rules = named.length > 1 ? [say("house-rules")] : named; // The line has room for one.
      find("#kind").textContent = [...rules, say(view.title), rating].filter(Boolean).join(" · ");
      find("#number").textContent = view.deal && `#${view.deal}`;
      find("#moves").textContent = say("moves", { count: view.moves });
      find("#target").textContent = say(view.target);
      find("#not-counted").hidden = view.counts;
    } else {
      for (const part of ["#kind", "#number", "#target", "#moves"]) find(part).textContent = "";
    }
    find("#table").classList.toggle("replaying", isReplay(mode));
    find("#table").classList.toggle("reviewing", mode === "reviewing");
    const live = mode !== "loading";
    const playing = live && !isReplay(mode) && mode !== "paused";
    find('#status [data-do="pause"]').classList.toggle(
      "stopped",
      mode === "solving" || Boolean(view?.won),
    );
    enable({ new: live, daily: live, statistics: live, "choose-deal": live, coach: playing });
    enable({
      undo: (playing || Boolean(this.session.preview)) && view?.can_undo,
      redo: playing && view?.can_redo,
      restart: playing && view?.can_restart,
      hint: playing && (view?.state === "open" || view?.state === "answering"),
      answer: playing,
      standing: live,
      "next-exercise": live,
      pause: (mode === "playing" && view?.can_coach) || mode === "paused",
    });
  }

  #drawTime() {
    const { milliseconds, running } = this.session.clock;
    find("#time").textContent = duration(Math.floor(milliseconds / 1000));
    clearTimeout(this.#tick);
    if (running)
      this.#tick = window.setTimeout(() => this.#drawTime(), 1005 - (milliseconds % 1000));
  }

  /** One warning serves for both stores, since new results are kept only while saving works. @param {boolean} saving */
  #drawSaving(saving) {
    this.#saving = saving;
    find("#not-saving").hidden = saving;
    if (!saving) warn("storage", say("storage-refused"));
    else if (this.session.python.log.whole) warn("storage", "");
    else warn("storage", say("no-database"), [[say("reload"), () => location.reload()]]);
  }
}

/** @param {Record<string, boolean | undefined>} commands */
function enable(commands) {
  for (const [command, enabled] of Object.entries(commands)) {
    const control = find(`:is(.controls, #status) [data-do="${command}"]`, HTMLButtonElement);
    // A button that is disabled would drop the focus.
    if (!enabled && control.matches(":focus")) focusTable();
    control.disabled = !enabled;
  }
}

export function focusTable() {
  const stop = document.querySelector('#piles [tabindex="0"]');
  if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
}
