// The server's advice: each thing that the actor could keep doing, and a chart of one of them.
import { select, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { percent } from "../ui/words.js";
import { figuresForOdds } from "./figures.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Outlook} from "../outlook.js"
 */

const goals = [{ id: "free", name: "Get free" }, { id: "win", name: "Win" }, { id: "survive", name: "Survive" }];

const measures = /** @type {const} */ (["free", "down", "foes_down"]);

/**
 * @param {Fight} fight
 * @param {Outlook} outlook
 */
export function outlookPanel(fight, outlook) {
  const { actor, advice, stale } = outlook;
  return actor && h("section", { key: "outlook", class: "panel stack outlook", "aria-busy": stale && fight.live },
    h("h3", {}, `What should ${fight.nameOf(actor)} keep doing?`),
    typeof advice === "string"
      ? [h("p", { class: "hint" }, stale ? "Working it out…" : advice), figuresForOdds(fight, [advice])]
      : comparison(fight, outlook, advice));
}

/**
 * @param {Fight} fight
 * @param {Outlook} outlook
 * @param {Schema<"Advice">} advice
 */
function comparison(fight, outlook, { goal, foes, options }) {
  const name = fight.nameOf(outlook.actor);
  const shown = options.find(({ label }) => label === outlook.picked) ?? options[0];
  if (!shown) return h("p", { class: "hint" }, outlook.stale ? "Working it out…" : `${name} can do nothing for now.`);
  const headings = { free: "Free", down: "Down", foes_down: foes.length > 1 ? "Foes down" : "Foe down" };
  /** @param {number} [chance] */
  const figure = (chance) => (outlook.stale || chance === undefined ? "…" : percent(chance));
  const margin = Math.max(...options.map((option) => option.margin));
  return [
    select("Goal", goals, { name: "goal", value: outlook.goal || goal, onchange: withValue((picked) => outlook.choose({ goal: picked })) }),
    h("table", { class: "options" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, `By round ${shown.rounds.at(-1)?.round}`),
        measures.map((measure) => h("th", { scope: "col" }, headings[measure])))),
      h("tbody", {}, options.map(({ label, rounds }, place) => h("tr", { key: label },
        h("th", { scope: "row" }, h("label", {},
          h("input", { type: "radio", name: "option", checked: label === shown.label, onchange: () => outlook.choose({ picked: label }) }),
          label,
          place === 0 && !outlook.stale && h("strong", { class: "best" }, " Best"))),
        measures.map((measure) => h("td", {}, figure(rounds.at(-1)?.[measure]))))))),
    h("table", { class: "chart" },
      h("caption", {}, shown.label),
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Round"), shown.rounds.map(({ round }) => h("th", { scope: "col" }, round)))),
      h("tbody", {}, measures.map((measure) => h("tr", { "data-measure": measure },
        h("th", { scope: "row" }, headings[measure]),
        shown.rounds.map((round) => h("td", { "--chance": outlook.stale ? 0 : round[measure] }, `${figure(round[measure])} `, h("i"))))))),
    h("p", { class: "hint" },
      `Chances by the end of each round, if ${name} goes first and keeps at it, and nobody else joins in. `,
      `${foes.map((id) => fight.nameOf(id)).join(" and ")} will fight by the game's routine. Free means in nobody's hold, and not down.`,
      margin > 0 && ` Estimated, to within ${Math.round(margin * 100)} points.`),
  ];
}
