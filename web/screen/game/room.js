// Sharing the felt between the cards and what the page says. In play, the cards never give way: a
// notice finds a clear place. In a replay, before a rush, or once a puzzle has been missed or solved,
// nobody is reaching for a card, so the columns make room.

import { find } from "../../base/dom.js";
import { clearingFor } from "../../layout/clearings.js";
import { notices } from "../../notices/notices.js";
import { isReplay } from "../../play/session.js";

/** @import {Clearing} from "../../layout/clearings.js" */
/** @import {Session} from "../../play/session.js" */
/** @import {Table} from "../../table/table.js" */

const MARGIN = 16; // pixels

/** @param {Session} session @param {Table} table */
export function shareTheFelt(session, table) {
  const [felt, holder] = [find("#felt"), find("#notices")];

  /** @param {Clearing} clearing */
  function layIn({ left, right }) {
    felt.style.setProperty("--free-left", `${left}px`);
    felt.style.setProperty("--free-right", `${right}px`);
  }

  /** @param {Clearing} clearing */
  function measure(clearing) {
    layIn(clearing);
    const [notice, corner] = [find("#notice .notice"), felt.getBoundingClientRect()];
    // A notice that is squeezed until it scrolls hides its buttons, which is the worst of places.
    const fits = notice.scrollHeight <= notice.clientHeight;
    const { x, y, width, height } = fits ? notice.getBoundingClientRect() : corner;
    return { x: x - corner.x, y: y - corner.y, width, height };
  }

  function givesWay() {
    const { mode, view } = session;
    const isWaiting = view?.state !== "open" || Boolean(view.task?.remark.length);
    return isReplay(mode) || (Boolean(view?.task) && isWaiting);
  }

  function place() {
    const { layout, highlights } = table;
    if (!layout || highlights.held.length || session.mode === "home") return;
    if (givesWay()) layIn(layout.free);
    else if (notices.shown) layIn(clearingFor(layout, felt.getBoundingClientRect(), measure));
  }

  function makeRoom() {
    const { offsetHeight } = holder;
    table.reserve(givesWay() && offsetHeight ? offsetHeight + MARGIN : 0);
    felt.style.setProperty("--reserved", `${offsetHeight}px`);
  }

  table.arranged.watch(place);
  notices.changed.watch(place);
  session.modeChanged.watch(makeRoom);
  session.changed.watch(makeRoom);
  new ResizeObserver(makeRoom).observe(holder);
}
