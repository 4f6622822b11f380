// Python's last summary of the player's records, kept so that it shows before Python is up.

import { KEYS, SUMMARY_VERSION } from "#protocol";
import { parseJson } from "../base/failures.js";
import { hashOf } from "../base/hash.js";
import { local } from "./local.js";

/** @import {Summary} from "#protocol" */

/** @param {Summary} summary */
export function cacheSummary(summary) {
  local.cache(KEYS.summary, JSON.stringify({ check: hashOf(JSON.stringify(summary)), summary }));
}

/** @returns {Summary | null} one that is damaged, or of another version, is soon replaced */
export function readSummary() {
  const { check, summary } = parseJson(local.read(KEYS.summary)) ?? {};
  const isWhole = summary?.version === SUMMARY_VERSION && check === hashOf(JSON.stringify(summary));
  return isWhole ? summary : null;
}
