// The daily challenge: today's deal, the streak, and a calendar of the days won.

import { button, element, fill, find, onCommand } from "../shell/dom.js";
import { dateOf, dayOf, monthName, shortDay } from "../shell/format.js";
import { site } from "../shell/site.js";
import { onNewDay } from "../shell/today.js";
import { openDialog } from "./dialog.js";

/** @import {Session} from "../play/session.js" */
/** @import {Reply} from "../types.js" */

/** @param {Session} session */
export function setUpDailyDialog(session) {
  const dialog = find("#daily", HTMLDialogElement);
  const game = () => document.body.dataset.game ?? "";
  const play = (/** @type {string | null} */ daily) => session.open({ game: game(), daily });
  let month = new Date();
  /** @type {Reply} */
  let record = {};

  async function open() {
    record = await session.log.ask("calendar", { game: game() });
    const today = dayOf();
    month = dateOf(`${today.slice(0, 7)}-01`);
    find("#daily h2").textContent = `${site.names[game()]} daily`;
    for (const name of ["current_streak", "best_streak", "won"]) {
      find(`#daily [data-figure="${name}"]`).textContent = String(record[name]);
    }
    find('[data-do="play-today"]').textContent =
      today in record.days ? "Won today. Open it again" : `Play today’s deal, ${shortDay(today)}`;
    find('[data-do="leave-daily"]').hidden = !session.view?.daily;
    turnMonth(0);
    openDialog("daily");
  }

  /** @param {number} by */
  function turnMonth(by) {
    const [today, turned] = [dayOf(), new Date(month.getFullYear(), month.getMonth() + by, 1, 12)];
    if (dayOf(turned) > today || dayOf(turned).slice(0, 7) < record.first.slice(0, 7)) return;
    month = turned;
    find("#month").textContent = monthName(month);
    find('[data-do="next-month"]').ariaDisabled = String(
      today.startsWith(dayOf(month).slice(0, 7)),
    );
    find('[data-do="last-month"]').ariaDisabled = String(
      record.first.startsWith(dayOf(month).slice(0, 7)),
    );
    const length = new Date(month.getFullYear(), month.getMonth() + 1, 0).getDate();
    const days = Array.from({ length }, (_, index) => {
      const day = dayOf(new Date(month.getFullYear(), month.getMonth(), index + 1, 12));
      const won = day in record.days && (record.days[day] ? "won" : "won later");
      return button(String(index + 1), () => play(day), {
        class: `day ${won || ""}`,
        disabled: day > today,
        "data-closes": true,
        "aria-current": day === today && "date",
        "aria-label": `${index + 1} ${monthName(month)}${won ? `, ${won}` : ""}`,
      });
    });
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => element("span"));
    fill(find("#days"), ...blanks, ...days);
  }

  onCommand("daily", open);
  onCommand("last-month", () => turnMonth(-1));
  onCommand("next-month", () => turnMonth(1));
  onCommand("play-today", () => play(dayOf()));
  onCommand("leave-daily", () => play(null));
  onNewDay(() => dialog.open && open());
}
