// The daily challenge: today's deal, the streak, and a calendar of the days won.

import { FIRST_WEEKDAYS, PUZZLES } from "#protocol";
import { onNewDay } from "../base/days.js";
import { button, element, fill, find, onCommand } from "../base/dom.js";
import { DATE_LOCALE, say } from "../base/words.js";
import { share } from "../notices/share.js";
import { replayAt } from "../storage/replays.js";
import { openDialog } from "./dialog.js";
import { medalSign } from "./medals.js";
import { showStreak } from "./streak.js";

/** @import {Calendar, Share} from "#protocol" */
/** @import {Progress} from "../play/progress.js" */
/** @import {Session} from "../play/session.js" */

const FIRST_WEEKDAY = FIRST_WEEKDAYS[DATE_LOCALE.split("-")[1]] ?? 0;

/** @param {Session} session @param {Progress} progress */
export function setUpDailyDialog(session, progress) {
  find("#weekdays").append(...[...find("#weekdays").children].slice(0, FIRST_WEEKDAY));
  const play = (/** @type {string} */ day) => session.open(`daily=${day}`);
  /** @type {Calendar | null} */
  let shown = null;
  /** @type {Share | undefined} */
  let win;

  /** @param {string | null} month */
  async function show(month) {
    shown = await session.ask("progress.calendar", { page: session.page, day: month });
    find("#daily h2").textContent = say(shown.heading);
    showStreak(find("#daily .streak"), progress);
    Object.assign(find("#streak-note"), { textContent: say(shown.note), hidden: !shown.note });
    find('[data-do="play-today"]').textContent = say(shown.play_today);
    const replay = shown.win_today && (await replayAt(shown.win_today));
    // It is made ready now, since a browser shares only straight after a tap.
    win = replay ? await session.query("friends.share_replay", { replay }) : undefined;
    find('[data-do="share-daily"]').hidden = !win;
    find('[data-do="leave-daily"]').hidden = !shown.on_daily;
    find("#month").textContent = say("month", { day: shown.month });
    find('[data-do="next-month"]').setAttribute("aria-disabled", String(!shown.next));
    find('[data-do="last-month"]').setAttribute("aria-disabled", String(!shown.previous));
    const badge = find("#badge", HTMLTemplateElement).content.children[0];
    const badges = shown.badges.map((day) => {
      const name = say("month", { day });
      const made = /** @type {Element} */ (badge.cloneNode(true));
      made.append(name);
      made.setAttribute("aria-label", say("badge-spoken", { month: name }));
      return made;
    });
    fill(find("#badges"), ...badges);
    const days = shown.days.map(({ day, number, mark, medal, today, begun }) => {
      const name = say("calendar-day", { day, mark: mark ?? "none" });
      const made = button(String(number), () => play(day), {
        class: `day ${mark ?? ""} ${medal ?? ""}`,
        disabled: !begun,
        "data-closes": true,
        "aria-current": today && "date",
        "aria-label": medal ? say("calendar-medal", { day: name, medal }) : name,
      });
      made.append(medalSign(medal) ?? "");
      return made;
    });
    const blanks = { length: (7 + shown.weekday - FIRST_WEEKDAY) % 7 };
    fill(find("#days"), ...Array.from(blanks, () => element("span")), ...days);
  }

  async function showToday() {
    const { page } = session;
    await show(null);
    fill(find("#daily-level"));
    openDialog("daily");
    if (page === PUZZLES) return;
    const level = await session.query("deals.describe_daily", { variant: page });
    if (page === session.page) fill(find("#daily-level"), say(level));
  }

  onCommand("daily", showToday);
  onCommand("last-month", () => shown?.previous && show(shown.previous));
  onCommand("next-month", () => shown?.next && show(shown.next));
  onCommand("play-today", () => play("today"));
  onCommand("share-daily", () => win && share(win));
  onCommand("leave-daily", () => session.open(""));
  onNewDay(() => find("#daily", HTMLDialogElement).open && showToday());

  const markButton = () =>
    find('[data-do="daily"]').classList.toggle("done", progress.of(session.page).daily === "won");
  progress.changed.watch(markButton);
  progress.changed.watch(() => showStreak(find("#daily .streak"), progress));
  session.changed.watch(markButton);
  markButton();
}
