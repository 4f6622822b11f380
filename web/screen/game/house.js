// House rules: choosing them under Rules, and offering one where it would have allowed a move.

import { element, fill, find } from "../../base/dom.js";
import { partsOf, site } from "../../base/site.js";
import { say, sentences } from "../../base/words.js";
import { prompt, toast } from "../../notices/notices.js";
import { settings } from "../../storage/settings.js";

/** @import {HouseRules} from "#protocol" */
/** @import {Session} from "../../play/session.js" */

/** Python stores the choice, so the page takes the settings up afresh. @param {Session} session @param {string} rule @param {boolean} wanted */
async function choose(session, rule, wanted) {
  const options = await session.ask("deals.choose_house_rule", {
    page: session.page,
    rule,
    wanted,
  });
  settings.reload();
  return options;
}

/** @param {Session} session @param {string} refusal @param {string} [id] @returns {boolean} whether there is such a rule */
export function offerHouseRule(session, refusal, id = "") {
  const rule = session.mode === "playing" && session.view?.allowed_by[id];
  if (!rule) return false;
  const use = async () => {
    await choose(session, rule, true);
    prompt("");
    toast(say("house-rule-chosen", { rule }));
  };
  prompt(sentences(refusal, say("house-rule-allows", { rule })), [[say("use-next-deal"), use]]);
  return true;
}

/** Fill in the part of the Rules dialog that Python must answer for. @param {Session} session */
export async function showHouseRules(session) {
  const [section, { page }] = [find("#house-rules", HTMLDetailsElement), session];
  section.hidden = true;
  if (!(page in site.names)) return;
  const options = await session.query("deals.house_rules", { page });
  if (!options || page !== session.page) return;
  const rules = Object.keys(options.chosen);
  fill(find("#house-rules div"), ...rules.map(switchFor));
  draw(options);
  section.hidden = !rules.length;
  section.open = options.waits || Object.values(options.chosen).includes(true);

  /** @param {string} rule */
  function switchFor(rule) {
    const box = /** @type {HTMLInputElement} */ (
      element("input", { type: "checkbox", role: "switch", name: rule })
    );
    box.addEventListener("change", async () => draw(await choose(session, rule, box.checked)));
    const meaning = element("small", {}, say("house-rule-meaning", { rule }));
    return element(
      "label",
      { class: "switch" },
      element("span", {}, say("house-rule", { rule }), " ", meaning),
      box,
    );
  }
}

/** @param {HouseRules} options */
function draw({ chosen, note, waits }) {
  for (const box of find("#house-rules").querySelectorAll("input")) box.checked = chosen[box.name];
  fill(find("#house-rules p"), say(note));
  find("#house-rules button").hidden = !waits;
}

/**
 * Show the version of each rule fact that holds. The build has written one for each choice among
 * the house rules that it depends on.
 * @param {string} variant
 */
export function showFacts(variant) {
  const { rules } = partsOf(variant);
  for (const fact of document.querySelectorAll("[data-depends]")) {
    const depends = fact.getAttribute("data-depends")?.split(" ") ?? [];
    const inForce = rules.filter((rule) => depends.includes(rule)).join(" ");
    fact.toggleAttribute("hidden", inForce !== fact.getAttribute("data-with"));
  }
}
