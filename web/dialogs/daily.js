// The daily challenge: today's deal, the streak, and a calendar of the days won.

import { onNewDay } from "../base/days.js";
import { button, element, fill, find, onCommand } from "../base/dom.js";
import { openDialog } from "./dialog.js";

/** @import {Calendar} from "#protocol" */
/** @import {Session} from "../play/session.js" */

/** @param {Session} session */
export function setUpDailyDialog(session) {
  const play = (/** @type {string} */ day) =>
    session.act("open_daily", { variant: session.variant, day });
  /** @type {Calendar | null} */
  let shown = null;

  /** @param {string | null} month */
  async function show(month) {
    shown = await session.ask("calendar", { variant: session.variant, month });
    find("#daily h2").textContent = shown.heading;
    for (const [name, figure] of Object.entries(shown.figures))
      find(`#daily [data-figure="${name}"]`).textContent = String(figure);
    find('[data-do="play-today"]').textContent = shown.play_today;
    find('[data-do="leave-daily"]').hidden = !shown.on_daily;
    find("#month").textContent = shown.month;
    find('[data-do="next-month"]').setAttribute("aria-disabled", String(!shown.next));
    find('[data-do="last-month"]').setAttribute("aria-disabled", String(!shown.previous));
    const days = shown.days.map(({ day, number, label, mark, today, begun }) =>
      button(String(number), () => play(day), {
        class: `day ${mark ?? ""}`,
        disabled: !begun,
        "data-closes": true,
        "aria-current": today && "date",
        "aria-label": label,
      }),
    );
    fill(find("#days"), ...Array.from({ length: shown.blanks }, () => element("span")), ...days);
  }

  onCommand("daily", () => show(null).then(() => openDialog("daily")));
  onCommand("last-month", () => shown?.previous && show(shown.previous));
  onCommand("next-month", () => shown?.next && show(shown.next));
  onCommand("play-today", () => play("today"));
  onCommand("leave-daily", () => session.resume());
  onNewDay(() => find("#daily", HTMLDialogElement).open && show(null));
}
