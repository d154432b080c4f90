// Tells the game master how the fight would go, if everyone fought on by the game's routine.
import { NoOdds } from "../no-odds.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { chart, estimated } from "../views/chart.js";
import { whyNoOdds } from "../views/odds.js";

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
    const signal = AbortSignal.any([request.signal, dialog.closed]);
    dialog.show(h("p", { "aria-busy": true }, "Working it out…"));
    try {
      const forecast = await fight.api.forecast(fight.id, { rounds: horizon, plan: [], others: "routine", estimate: true }, signal).catch(NoOdds.from);
      dialog.show(forecast instanceof NoOdds ? whyNoOdds(fight, [forecast]) : chances(fight, forecast));
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  });
}

/**
 * @param {Fight} fight
 * @param {Schema<"Forecast">} forecast
 */
function chances(fight, { rounds, margin }) {
  const shown = rounds.filter((_, i) => columns.includes(i + 1));
  const teams = rounds.at(-1)?.teams ?? [];
  /** @param {number} i */
  const fallOf = (i) => shown.map((round) => round.teams[i]?.down ?? 0);
  // Of two teams, one wins when the other falls. Of more, the forecast tells only who falls.
  const rows = teams.map(({ team }, i) => (teams.length === 2 ? { label: `Win for ${team}`, chances: fallOf(1 - i) } : { label: `${team} is down`, chances: fallOf(i) }));
  return [
    chart(shown, rows),
    h("p", { class: "hint" },
      "If everyone on a team fights by the game's routine, and nobody heals, flees or casts a spell. A team has lost once all of it is down.",
      fight.encounter.combatants.some(({ team }) => !team) && " Those with no team stay out, unless they are in a hold.",
      estimated(margin)),
  ];
}
