// Tells the game master how the fight would go, if everyone fought on by the game's routine.
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { whyNoOdds } from "../ui/errors.js";
import { report } from "../ui/notices.js";
import { percent } from "../ui/words.js";

/** @import {Fight} from "../fight.js" */

const horizon = 10;

/** How many rounds ahead each column of the chart looks. */
const columns = [1, 2, 3, 5, horizon];

/** @param {Fight} fight */
export const hasSides = ({ encounter }) => new Set(encounter.combatants.flatMap(({ team }) => team ?? [])).size > 1;

/**
 * Thousands of fights are played for this, so it is asked for only while the dialog is open.
 * @param {Fight} fight
 */
export function openVictory(fight) {
  const dialog = new Dialog("Who would win?");
  let request = new AbortController();
  dialog.keepUp(fight, async () => {
    request.abort();
    request = new AbortController();
    const { signal } = request;
    dialog.show(h("p", { "aria-busy": true }, "Working it out…"));
    try {
      const forecast = await fight.api.forecast(fight.id, { rounds: horizon, plan: [], others: "routine", estimate: true }, signal).catch(whyNoOdds);
      dialog.show(typeof forecast === "string" ? h("p", {}, forecast) : chances(forecast));
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  });
}

/** @param {Schema<"Forecast">} forecast */
function chances({ rounds, margin }) {
  const shown = rounds.filter((_, i) => columns.includes(i + 1));
  const teams = rounds.at(-1)?.teams ?? [];
  /** @param {number} i */
  const fallOf = (i) => shown.map((round) => round.teams[i]?.down ?? 0);
  // Of two teams, one wins when the other falls. Of more, the forecast tells only who falls.
  const rows = teams.map(({ team }, i) => (teams.length === 2 ? { label: `Win for ${team}`, figures: fallOf(1 - i) } : { label: `${team} is down`, figures: fallOf(i) }));
  return h("div", { class: "stack outlook" },
    h("table", { class: "chart" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "By round"), shown.map(({ round }) => h("th", { scope: "col" }, round)))),
      h("tbody", {}, rows.map(({ label, figures }) => h("tr", {},
        h("th", { scope: "row" }, label),
        figures.map((chance) => h("td", { "--chance": chance }, `${percent(chance)} `, h("i"))))))),
    h("p", { class: "hint" },
      "If everyone on a team fights by the game's routine, and nobody heals, flees or casts a spell. A team has lost once all of it is down.",
      margin > 0 && ` Estimated, to within ${Math.round(margin * 100)} points.`));
}
